"""Just enough of EGL and OpenGL, through ctypes, to run compute shaders without a display."""
import ctypes

import numpy

PLATFORM_SURFACELESS, OPENGL_API, EGL_NONE = 0x31DD, 0x30A2, 0x3038
CONTEXT_MAJOR, CONTEXT_MINOR = 0x3098, 0x30FB
RENDERER, COMPUTE_SHADER, LINK_STATUS = 0x1F01, 0x91B9, 0x8B82
STORAGE_BUFFER, UNIFORM_BUFFER, INDIRECT_BUFFER = 0x90D2, 0x8A11, 0x90EE
MAP_READ_WRITE_COHERENT, READ_WRITE, ALL_BARRIERS = 0xC3, 0x88BA, 0xFFFFFFFF

TEXTURE0, MAG_FILTER, MIN_FILTER, WRAPS = 0x84C0, 0x2800, 0x2801, (0x2802, 0x2803, 0x8072)
BORDER_COLOR = 0x1004
TARGETS = {"1D": 0x0DE0, "2D": 0x0DE1, "3D": 0x806F, "1DArray": 0x8C18, "2DArray": 0x8C1A}
FILTERS = {"nearest": 0x2600, "linear": 0x2601}
WRAP_MODES = {"repeat": 0x2901, "mirror": 0x8370, "clamp": 0x812F, "border": 0x812D}
# A format's internal name, and the layout and type of its pixels in the host's memory.
FORMATS = {"rgba32f": (0x8814, 0x1908, 0x1406), "rgba16f": (0x881A, 0x1908, 0x140B),
           "rgba8": (0x8058, 0x1908, 0x1401), "rgba8_snorm": (0x8F97, 0x1908, 0x1400),
           "rgba16i": (0x8D88, 0x8D99, 0x1402), "r32ui": (0x8236, 0x8D94, 0x1405)}


def pointer(array):
    return ctypes.c_void_p(array.ctypes.data)


class Context:
    """`gl.Name(...)` calls glName."""

    def __init__(self):
        self.egl = egl = ctypes.CDLL("libEGL.so.1")
        for name in ("eglGetProcAddress", "eglGetPlatformDisplay", "eglCreateContext"):
            getattr(egl, name).restype = ctypes.c_void_p
        display = ctypes.c_void_p(egl.eglGetPlatformDisplay(PLATFORM_SURFACELESS, None, None))
        if not egl.eglInitialize(display, None, None) or not egl.eglBindAPI(OPENGL_API):
            raise RuntimeError("EGL finds no device")
        version = (ctypes.c_int * 5)(CONTEXT_MAJOR, 4, CONTEXT_MINOR, 2, EGL_NONE)
        context = ctypes.c_void_p(egl.eglCreateContext(display, None, None, version))
        if not context or not egl.eglMakeCurrent(display, None, None, context):
            raise RuntimeError("EGL gives no OpenGL 4.2 context")
        self.renderer = ctypes.string_at(self.GetString(RENDERER)).decode()

    def __getattr__(self, name):
        address = self.egl.eglGetProcAddress(f"gl{name}".encode())
        return ctypes.CFUNCTYPE(ctypes.c_void_p)(address)

    def generate(self, function):
        name = ctypes.c_uint()
        function(1, ctypes.byref(name))
        return name

    def use_shader(self, source):
        text = ctypes.c_char_p(source.encode())
        program = self.CreateShaderProgramv(COMPUTE_SHADER, 1, ctypes.byref(text))
        linked, log = ctypes.c_int(), ctypes.create_string_buffer(4096)
        self.GetProgramiv(program, LINK_STATUS, ctypes.byref(linked))
        if not linked:
            self.GetProgramInfoLog(program, len(log), None, log)
            raise RuntimeError(log.value.decode())
        self.UseProgram(program)
        self.program = program

    def set_uniform(self, name, value):
        self.Uniform1ui(self.GetUniformLocation(self.program, name.encode()), value)

    def buffer(self, data, target=STORAGE_BUFFER, binding=None):
        """Binds a copy of an array, and returns a view of it that the GPU and the CPU share."""
        name, size = self.generate(self.GenBuffers), ctypes.c_size_t(data.nbytes)
        self.BindBuffer(target, name)
        self.BufferStorage(target, size, None, MAP_READ_WRITE_COHERENT)
        address = self.MapBufferRange(target, ctypes.c_size_t(0), size, MAP_READ_WRITE_COHERENT)
        if binding is not None:
            self.BindBufferBase(target, binding, name)
        memory = (ctypes.c_char * data.nbytes).from_address(address)
        view = numpy.frombuffer(memory, data.dtype).reshape(data.shape)
        view[...] = data
        return view

    def texture(self, unit, kind, format, pixels, filter="nearest", wrap="clamp", border=None):
        """Binds pixels, indexed like [z][y][x][channel], both for sampling and as an image."""
        name, target = self.generate(self.GenTextures), TARGETS[kind]
        internal, layout, element = FORMATS[format]
        size = pixels.shape[-2::-1]
        self.ActiveTexture(TEXTURE0 + unit)
        self.BindTexture(target, name)
        getattr(self, f"TexStorage{len(size)}D")(target, 1, internal, *size)
        getattr(self, f"TexSubImage{len(size)}D")(target, 0, *[0] * len(size), *size, layout,
                                                  element, pointer(pixels))
        for parameter in (MAG_FILTER, MIN_FILTER):
            self.TexParameteri(target, parameter, FILTERS[filter])
        for parameter in WRAPS:
            self.TexParameteri(target, parameter, WRAP_MODES[wrap])
        if border is not None:
            self.TexParameterfv(target, BORDER_COLOR, pointer(border))
        self.BindImageTexture(unit, name, 0, True, 0, READ_WRITE, internal)

    def finish(self):
        self.MemoryBarrier(ALL_BARRIERS)
        self.Finish()
        error = self.GetError()
        if error:
            raise RuntimeError(f"OpenGL error {error & 0xffffffff:#x}")
