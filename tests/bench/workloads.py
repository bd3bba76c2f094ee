"""The inputs of each kernel in kernels/, and what numpy makes of them."""
import hashlib
import math
import zlib
from dataclasses import dataclass

import numpy as np
from numpy import float32 as f32, int32 as i32, uint8 as u8, uint32 as u32, uint64 as u64
from numpy.lib.stride_tricks import sliding_window_view

WORKLOADS = {}
ITEMS = 16384
SIDE = 128


@dataclass
class Local:
    size: int


@dataclass
class Image:
    pixels: np.ndarray


@dataclass
class Case:
    """The kernel's first argument is its result, which starts as `start`, or as zeros."""
    global_size: tuple
    local_size: tuple
    arguments: list
    expected: object
    tolerance: float = 0
    wrong_share: float = 0  # of results that rounding may send another way
    start: np.ndarray = None


def workload(file):
    def register(function):
        WORKLOADS[function.__name__] = (file, function)
        return function
    return register


def floats(random, *shape, low=0.0, high=1.0):
    return random.uniform(low, high, shape).astype(f32)


def integers(random, kind, *shape, high=None):
    return random.integers(0, high or np.iinfo(kind).max, shape, kind, endpoint=not high)


@workload("algebra")
def saxpy(random):
    x, y = floats(random, 2, 4 * ITEMS)
    return Case((x.size,), (256,), [x, f32(3), i32(x.size)], y + 3 * x, 1e-6, start=y)


@workload("algebra")
def matrix_product(random):
    a, b = floats(random, 2, 96, 96)
    return Case(a.shape, (16, 16), [a, b, i32(len(a))], a @ b, 1e-5)


@workload("algebra")
def tiled_product(random):
    return matrix_product(random)


@workload("algebra")
def matrix_vector(random):
    a, x = random.uniform(size=(384, 384)), random.uniform(size=384)
    return Case(x.shape, (64,), [a, x, i32(x.size)], a @ x, 1e-12)


@workload("algebra")
def sparse_product(random):
    x = floats(random, ITEMS // 4)
    starts = np.cumsum([0, *random.integers(1, 32, x.size)]).astype(i32)
    columns, values = integers(random, i32, starts[-1], high=x.size), floats(random, starts[-1])
    return Case(x.shape, (64,), [starts, columns, values, x],
                np.add.reduceat(values * x[columns], starts[:-1]), 1e-5)


@workload("algebra")
def transpose(random):
    a = floats(random, 2 * SIDE, 2 * SIDE)
    return Case(a.shape, (16, 16), [a, i32(len(a))], a.T)


@workload("pictures")
def heat(random):
    a = floats(random, 2 * SIDE, 2 * SIDE)
    expected = a.copy()
    expected[1:-1, 1:-1] = (a[:-2, 1:-1] + a[2:, 1:-1] + a[1:-1, :-2] + a[1:-1, 2:]) / 4
    return Case(a.shape, (32, 4), [a, i32(len(a)), i32(len(a))], expected, 1e-6)


@workload("pictures")
def convolve(random):
    size = 7
    a, weights = floats(random, SIDE + size - 1, SIDE + size - 1), floats(random, size, size)
    expected = (sliding_window_view(a, weights.shape) * weights).sum((2, 3))
    return Case((SIDE, SIDE), (32, 4), [a, weights, i32(SIDE), i32(size)], expected, 1e-5)


@workload("pictures")
def sobel(random):
    a = integers(random, u8, 2 * SIDE + 2, 2 * SIDE + 2, high=100)
    weights = np.outer([1, 2, 1], [-1, 0, 1])
    windows = sliding_window_view(a, (3, 3))
    edges = sum(abs((windows * w).sum((2, 3))) for w in (weights, weights.T))
    return Case(edges.shape, (32, 4), [a, i32(len(edges))], edges.clip(0, 255).astype(u8))


@workload("pictures")
def blend(random):
    top, bottom = integers(random, u8, 2, 2 * ITEMS, 4)
    alpha = top[:, 3:].astype(u32)
    return Case((len(top),), (256,), [top, bottom],
                ((top * alpha + bottom * (255 - alpha) + 127) // 255).astype(u8))


@workload("pictures")
def resize(random):
    a = floats(random, 2 * SIDE, 2 * SIDE, 4)
    expected = a.reshape(SIDE, 2, SIDE, 2, 4).mean((1, 3))
    return Case((SIDE, SIDE), (16, 8), [Image(a), f32([2, 2]).tobytes()], Image(expected), 1e-2)


@workload("pictures")
def bilateral(random):
    a, radius = floats(random, SIDE // 2, SIDE // 2, 4), 2
    padded = np.pad(a, [(radius,), (radius,), (0,)], "edge")
    windows = sliding_window_view(padded, (2 * radius + 1,) * 2, (0, 1))
    weights = np.exp(-3 * ((windows - a[..., None, None]) ** 2).sum(2, keepdims=True))
    expected = (weights * windows).sum((3, 4)) / weights.sum((3, 4))
    return Case(a.shape[:2], (16, 8), [Image(a), i32(radius), f32(3)], Image(expected), 1e-3)


@workload("collectives")
def reduce(random):
    a = integers(random, u32, 32, 16, 256)
    return Case((a[0].size,), (256,), [a, Local(4 * 256), u32(a.size)], a.sum((0, 2), u32))


@workload("collectives")
def scan(random):
    a = integers(random, i32, ITEMS // 256, 256, high=1000)
    return Case((a.size,), (256,), [a, Local(4 * 256)], a.cumsum(1, i32))


@workload("collectives")
def histogram(random):
    a = integers(random, u8, ITEMS // 4, 32)
    return Case((len(a),), (256,), [a, i32(32)], np.bincount(a.ravel()).astype(u32))


@workload("collectives")
def bitonic_sort(random):
    a = integers(random, u32, 16, 256)
    return Case((a.size,), (256,), [a, Local(4 * 256)], np.sort(a))


@workload("collectives")
def median(random):
    a = floats(random, ITEMS // 8, 15)
    return Case((len(a),), (64,), [a, i32(15)], np.median(a, 1))


@workload("collectives")
def search(random):
    known, keys = np.arange(0, 3 * ITEMS, 3, i32), integers(random, i32, ITEMS, high=3 * ITEMS)
    return Case(keys.shape, (256,), [known, keys, i32(known.size)],
                np.where(keys % 3, -1, keys // 3).astype(i32))


def root_fractions(power, count):
    """SHA-256's constants: the first 32 bits of the fractions of the roots of the first primes."""
    primes = [n for n in range(2, 312) if all(n % d for d in range(2, n))]
    return u32([int(prime ** (1 / power) % 1 * 2 ** 32) for prime in primes[:count]])


@workload("hashes")
def sha256(random):
    messages = [random.bytes(55) for _ in range(1024)]
    padding = b"\x80" + (8 * 55).to_bytes(8, "big")
    blocks = np.frombuffer(b"".join(message + padding for message in messages), ">u4")
    digests = np.frombuffer(b"".join(hashlib.sha256(each).digest() for each in messages), ">u4")
    return Case((len(messages),), (64,),
                [blocks.astype(u32), root_fractions(2, 8), root_fractions(3, 64)],
                digests.astype(u32))


@workload("hashes")
def crc32(random):
    messages = integers(random, u8, ITEMS // 8, 100)
    table = u32([zlib.crc32(bytes([byte]), 0xffffffff) ^ 0xffffffff for byte in range(256)])
    return Case((len(messages),), (64,), [messages, table, i32(100)],
                u32([zlib.crc32(message) for message in messages]))


@workload("hashes")
def mix64(random):
    seeds, turns = integers(random, u64, ITEMS // 2), 16
    x = seeds
    for _ in range(turns):
        x = (x ^ x >> u64(30)) * u64(0xbf58476d1ce4e5b9)
        x = (x ^ x >> u64(27)) * u64(0x94d049bb133111eb)
        x = x ^ x >> u64(31)
    return Case(x.shape, (256,), [seeds, i32(turns)], x)


@workload("hashes")
def common_divisor(random):
    pairs = integers(random, u32, ITEMS, 2)
    return Case((len(pairs),), (256,), [pairs], np.gcd(*pairs.T))


@workload("science")
def n_body(random):
    bodies = floats(random, 512, 4)
    d = bodies[None, :, :3] - bodies[:, None, :3]
    forces = (d * (bodies[:, 3] * ((d * d).sum(2) + 0.01) ** -1.5)[..., None]).sum(1)
    return Case((len(bodies),), (64,), [bodies, i32(len(bodies))],
                np.pad(forces, [(0, 0), (0, 1)]).astype(f32), 1e-4)


@workload("science")
def fft(random):
    points = floats(random, 64, 512, low=-1).view(np.complex64)
    return Case((points.size // 2,), (128,), [points, Local(8 * 256)],
                np.fft.fft(points).astype(np.complex64), 5e-3)


@workload("science")
def black_scholes(random):
    prices, strikes, years = floats(random, 3, ITEMS, low=1, high=10)
    rate, volatility = 0.02, 0.3
    below = np.vectorize(lambda x: math.erfc(-x / math.sqrt(2)) / 2)
    spread = volatility * np.sqrt(years)
    d = (np.log(prices / strikes) + (rate + volatility ** 2 / 2) * years) / spread
    calls = prices * below(d) - strikes * np.exp(-rate * years) * below(d - spread)
    return Case(calls.shape, (256,), [prices, strikes, years, f32(rate), f32(volatility)],
                calls.astype(f32), 1e-5)


@workload("science")
def great_circle(random):
    places = floats(random, ITEMS, 4, low=-1)
    a, b, c, d = places.T.astype(float)
    angles = np.arccos(np.sin(a) * np.sin(c) + np.cos(a) * np.cos(c) * np.cos(d - b))
    return Case(angles.shape, (256,), [places], angles.astype(f32), 1e-5)


@workload("science")
def gamma(random):
    x = floats(random, ITEMS)
    return Case(x.shape, (256,), [x],
                np.where(x <= 0.0031308, 12.92 * x, 1.055 * x ** (1 / 2.4) - 0.055), 1e-5)


@workload("science")
def mandelbrot(random):
    step, limit = f32(2.5 / SIDE), 64
    y, x = np.mgrid[:SIDE, :SIDE] * step
    c = x - 2 + 1j * (y - 1.25)
    z, turns = np.zeros_like(c), np.zeros(c.shape, i32)
    for _ in range(limit):
        inside = abs(z) <= 2
        z, turns = np.where(inside, z * z + c, z), turns + inside
    return Case(c.shape, (16, 8), [step, i32(limit)], turns, wrong_share=0.002)


@workload("science")
def nearest_centre(random):
    points, centres = floats(random, 12, ITEMS // 8), floats(random, 10, 12)
    labels = ((points - centres[..., None]) ** 2).sum(1).argmin(0).astype(i32)
    return Case(labels.shape, (64,), [points, centres, *map(i32, centres.shape)], labels,
                wrong_share=0.001)
