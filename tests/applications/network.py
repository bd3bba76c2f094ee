"""A small neural network with random weights: its right result, and files that describe it."""
import collections
import xml.etree.ElementTree as Tree

import numpy as np

# A convolution keeps the picture's size, and all but the last layer clamp at 0.
Convolution = collections.namedtuple("Convolution", "outputs size groups", defaults=[1])
Pooling = collections.namedtuple("Pooling", "")
Product = collections.namedtuple("Product", "outputs")

LAYERS = [Convolution(32, 3), Pooling(), Convolution(64, 3), Convolution(64, 3, groups=64),
          Convolution(96, 1), Pooling(), Convolution(32, 5), Product(100)]
# How far a probability may be from the right one, as a share of it.
TOLERANCES = {"f32": 1e-4, "f16": 0.05}

_random = np.random.default_rng(1)
INPUT = _random.uniform(-1, 1, (1, 3, 32, 32)).astype(np.float32)

Step = collections.namedtuple("Step", "layer weights biases result")


def _draw(*shape):
    return _random.normal(0, (2 / np.prod(shape[1:])) ** 0.5, shape).astype(np.float32)


def _convolve(x, weights, groups):
    size = weights.shape[-1]
    padded = np.pad(x[0], [(0, 0), (size // 2,) * 2, (size // 2,) * 2])
    windows = np.lib.stride_tricks.sliding_window_view(padded, (size, size), (1, 2))
    sums = np.einsum("gchwij,gocij->gohw", windows.reshape(groups, -1, *windows.shape[1:]),
                     weights.reshape(groups, -1, *weights.shape[1:]), optimize=True)
    return sums.reshape(1, -1, *x.shape[2:])


def _step(layer, x):
    _, channels, height, width = x.shape
    if isinstance(layer, Pooling):
        return Step(layer, None, None, x.reshape(1, -1, height // 2, 2, width // 2, 2).max((3, 5)))
    biases = _random.uniform(-0.1, 0.1, layer.outputs).astype(np.float32)
    if isinstance(layer, Product):
        weights = _draw(layer.outputs, x.size) / 2
        return Step(layer, weights, biases, x.reshape(1, -1) @ weights.T + biases)
    weights = _draw(layer.outputs, channels // layer.groups, layer.size, layer.size)
    sums = _convolve(x, weights, layer.groups) + biases[:, None, None]
    return Step(layer, weights, biases, sums.clip(0))


STEPS = []
for _layer in LAYERS:
    STEPS.append(_step(_layer, STEPS[-1].result if STEPS else INPUT.astype(float)))
EXPECTED = np.exp(STEPS[-1].result[0]) / np.exp(STEPS[-1].result).sum()


def error(probabilities):
    return np.abs(probabilities / EXPECTED - 1).max()


def write_darknet(directory):
    """Returns the paths of the description and of the weights."""
    _, channels, height, width = INPUT.shape
    sections = [f"[net]\nwidth={width}\nheight={height}\nchannels={channels}"]
    numbers = [np.array([0, 1, 0, 0], np.int32)]  # the format's version, and pictures seen
    for layer, weights, biases, _ in STEPS:
        if isinstance(layer, Pooling):
            sections.append("[maxpool]\nsize=2\nstride=2\npadding=0")
            continue
        numbers += [biases, weights]
        sections.append(
            f"[connected]\noutput={layer.outputs}\nactivation=linear"
            if isinstance(layer, Product) else
            f"[convolutional]\nfilters={layer.outputs}\nsize={layer.size}\ngroups={layer.groups}\n"
            "stride=1\npad=1\nactivation=relu")
    paths = directory / "network.cfg", directory / "network.weights"
    paths[0].write_text("\n\n".join([*sections, "[softmax]\ngroups=1\n"]))
    paths[1].write_bytes(b"".join(array.tobytes() for array in numbers))
    return paths


class _Graph:
    """OpenVINO's format, in which a node is its number and the shape of its result."""

    def __init__(self):
        self.root = Tree.Element("net", name="network", version="11")
        self.layers, self.edges = (Tree.SubElement(self.root, tag) for tag in ("layers", "edges"))
        self.numbers = b""

    def add(self, kind, shape, /, *inputs, precision="FP32", **attributes):
        number = str(len(self.layers))
        layer = Tree.SubElement(self.layers, "layer", id=number, name=kind + number, type=kind,
                                version="opset1")
        Tree.SubElement(layer, "data", {key: str(value) for key, value in attributes.items()})
        ports = Tree.SubElement(layer, "input")
        for index, (source, source_shape) in enumerate(inputs):
            self.add_port(ports, index + 1, source_shape)
            Tree.SubElement(self.edges, "edge", {"from-layer": source, "from-port": "0",
                                                 "to-layer": number, "to-port": str(index + 1)})
        if shape:
            self.add_port(Tree.SubElement(layer, "output"), 0, shape).set("precision", precision)
        return number, shape

    @staticmethod
    def add_port(ports, index, shape):
        port = Tree.SubElement(ports, "port", id=str(index))
        for size in shape:
            Tree.SubElement(port, "dim").text = str(size)
        return port

    def source(self, kind, array, **attributes):
        is_float = array.dtype == np.float32
        return self.add(kind, array.shape, precision="FP32" if is_float else "I64",
                        element_type="f32" if is_float else "i64",
                        shape=",".join(map(str, array.shape)), **attributes)

    def constant(self, array):
        self.numbers += array.tobytes()
        return self.source("Const", array, offset=len(self.numbers) - array.nbytes,
                           size=array.nbytes)

    def add_step(self, x, step):
        layer, weights, biases, result = step
        if isinstance(layer, Pooling):
            return self.add("MaxPool", result.shape, x, strides="2,2", kernel="2,2",
                            pads_begin="0,0", pads_end="0,0", rounding_type="floor")
        if isinstance(layer, Product):
            row = 1, weights.shape[1]
            x = self.add("Reshape", row, x, self.constant(np.array(row)), special_zero="false")
            x = self.add("MatMul", result.shape, x, self.constant(weights), transpose_a="false",
                         transpose_b="true")
            return self.add("Add", result.shape, x, self.constant(biases[None]))
        pads = f"{layer.size // 2},{layer.size // 2}"
        if layer.groups > 1:
            weights = weights.reshape(layer.groups, -1, *weights.shape[1:])
        x = self.add("GroupConvolution" if layer.groups > 1 else "Convolution", result.shape, x,
                     self.constant(weights), strides="1,1", dilations="1,1", pads_begin=pads,
                     pads_end=pads)
        x = self.add("Add", result.shape, x, self.constant(biases[None, :, None, None]))
        return self.add("ReLU", result.shape, x)


def write_openvino(directory):
    """Returns the path of the description, beside which the weights lie."""
    graph = _Graph()
    x = graph.source("Parameter", INPUT)
    for step in STEPS:
        x = graph.add_step(x, step)
    graph.add("Result", None, graph.add("SoftMax", x[1], x, axis=1))
    Tree.ElementTree(graph.root).write(directory / "network.xml")
    (directory / "network.bin").write_bytes(graph.numbers)
    return directory / "network.xml"
