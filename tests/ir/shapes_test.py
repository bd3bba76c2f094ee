#!/usr/bin/python3
"""Each optimisation shows in the IR of a kernel that calls for it."""
import re
import tempfile

import tap

PARAMETERS = "global int *out, global const int *in, global uchar *bytes, int n, int m"


def optimised(body):
    with tempfile.NamedTemporaryFile("w", suffix=".cl") as source:
        print(f"kernel void k({PARAMETERS}) {{ int id = get_global_id(0); {body} }}", file=source,
              flush=True)
        result = tap.run(tap.BUILD / "cruller", "compile", source.name, "--emit=ir")
    return result.stdout + result.stderr


def expect(name, body, counts):
    """`counts` says how many lines each pattern must match."""
    text = optimised(body)
    found = {pattern: len(re.findall(pattern, text, re.MULTILINE)) for pattern in counts}
    tap.ok(found == counts, name, f"{found}\n{text}")


VARYING = r"[^;\n]*$"

expect("structured source needs no flags",
       "for (int i = 0; i < n; i++) { if (in[i] == id) { out[0] = i; break; }"
       "if (in[id + i]) out[1] = i; else bytes[i] = 2; }", {"phi.bool": 0, "break": 2})
expect("a branch on an argument is uniform", "if (n) out[id] = 1; if (id) bytes[0] = 1;",
       {r"if %\d+  ; uniform": 1, r"if %\d+$": 1})
expect("short arms become a select",
       "int x = in[id]; if (x > n) x = (x * m + 3) ^ n; else x = (x >> 2) - m; out[id] = x;",
       {r"^ *if": 0, "select": 1})
expect("neighbouring accesses are one message",
       "int a = in[3 * id], b = in[3 * id + 2]; out[2 * id + 1] = a; out[2 * id] = b;",
       {"= load": 1, r"load\.x3": 1, "store": 1})
expect("bytes are joined", "for (int i = 0; i < 4; i++) bytes[4 * id + n + i] += i + 1;",
       {r"load_bytes\.i32": 1, "store": 1})
expect("a surface begins on a dword, and takes no base",
       "for (int i = 0; i < 4; i++) bytes[4 * id + i] += i + 1;",
       {r"load\.x1 global\[\d\]": 1, r"store global\[\d\]": 1, r"payload.i32 0,": 0})
expect("a load does not pass a store that may overlap it",
       "out[n] = out[2 * id]; bytes[id] = out[2 * id + 1];", {r"load\.x1": 2})
expect("it passes one to another buffer",
       "out[id] = in[2 * id]; bytes[id] = in[2 * id + 1];", {r"load\.x2": 1})
expect("uniform loads are one long message",
       "int s = id; for (int i = 0; i < 12; i++) s = s * in[i] + 1; out[id] = s;",
       {"= load": 1, r"load\.x12.*uniform": 1})
expect("uniform terms are added first", "out[0] = in[id] + n + m + 7;", {"add" + VARYING: 2})
expect("a neighbour in another row costs one addition",
       "int y = get_global_id(1);"
       "out[0] = in[y * n + id] ^ in[(y + 1) * n + id] ^ in[(y + 2) * n + id];",
       {"mul" + VARYING: 1})
expect("loops are unrolled, and their pointers stepped",
       "int s = 0; for (int i = 0; i < n; i++) s ^= in[id + i]; out[0] = s;",
       {r"load\.x4": 2, r"load\.x1": 1, "endloop": 2})
expect("no multiplication stays in a loop over rows",
       "for (int i = 0; i < n; i++) if (in[i * m + id] > 0) atomic_inc(out);",
       {r"^ {6,}%\d+ = (mul|shl)": 0, "update.add": 1})
expect("a clamp to the unit interval saturates",
       "out[id] = as_int(fmin(fmax(as_float(in[id]), 0.0f), 1.0f));", {"saturate": 1, "fmin": 0})
expect("a small array lives in registers",
       "int a[4] = {0}; for (int i = 0; i < n; i++) if (in[i]) a[bytes[id + i] & 3]++;"
       "vstore4(vload4(0, a), id, out);", {r"(load|store)\S* private": 0})
expect("sums of bytes are worked out in 16 bits",
       "out[id] = (bytes[id] + 3 * bytes[id + n] - bytes[id + m]) * n;", {r"(add|sub)\.i16": 2})
expect("a vector comparison stays a bool",
       "int2 v = vload2(id, in); vstore2(select(v, v.yx, (v > n) & (v < m)), id, out);",
       {"sext": 0})
expect("a counter that only counts ends at zero",
       "for (int i = id; i < n; i++) if (atomic_inc(out) & 1) atomic_inc(out + 1);",
       {r"icmp\.eq\.bool %\d+, 0\n *break": 1})
expect("a loop that shares out a little work is not unrolled",
       "for (int i = id; i < n; i += m) out[i] = in[i];", {"endloop": 1, "udiv": 0})
expect("a divergent loop over neighbours is",
       "int s = 0; for (int i = in[id]; i < n; i++) s ^= in[i]; out[id] = s;", {r"load\.x4": 1})
expect("an unrolled turn takes what the last one stored",
       "for (int i = 1; i < n; i++) out[i] = 3 * out[i - 1] + 1;", {"= load": 2})
expect("uniform loads are joined across ifs",
       "if (in[0]) id = bytes[id];"
       "if (in[1]) id = bytes[id]; if (in[2]) id = bytes[id]; out[0] = id;", {r"load\.x3": 1})
expect("a triangle of constant loops is unrolled",
       "for (int i = 0; i < 12; i++) { for (int j = 0; j < i; j++) out[id] += out[j] * out[id + j];"
       "barrier(CLK_GLOBAL_MEM_FENCE); }", {"loop": 0})
expect("what depends only on the column is worked out before the loop over rows",
       "float sum = 0; for (int y = 0; y < n; y++) for (int x = 0; x < 6; x++) { float t = x - id;"
       "float w = t; _Pragma(\"unroll\") for (int i = 0; i < 50; i++) w = w * t + i;"
       "sum += native_sqrt(w) * in[y * m + x]; } out[id] = sum;",
       {"sqrt": 6, "(?s)loop.*sqrt": 0})
expect("only the local id is multiplied for each lane",
       "out[get_global_id(0) * n] = 1;", {r"(?m)mul.*\d$": 1, r"(?m)add.*\d$": 1})
expect("local memory that nothing reads is not written",
       "local int a[64], b[64]; a[id] = n; b[id] = m; barrier(CLK_LOCAL_MEM_FENCE);"
       "out[id] = a[m];", {"store local": 1})
expect("lanes that count send one sum", "if (in[id] == n) atomic_inc(out);", {"update.add": 1})
expect("a lane that is alone does not", "if (id == n) atomic_inc(out);", {"update.inc": 1})
expect("what only an arm needs is computed there",
       "int y = get_global_id(1); if (id < n) { out[id] = y; if (in[y]) bytes[id] = 1; }",
       {r"^  %\d+ = mul": 1, r"^    %\d+ = mul": 1})
FILLED = "int a[100]; for (int i = 0; i < n; i++) a[i] = in[i] + id;"
expect("private arrays are interleaved", FILLED + "out[id] = a[m];",
       {"private_rows": 1, "private_base": 0})
expect("unless an address is seen", FILLED + "out[id] = a[m] + (int)&a[m];",
       {"private_rows": 0, "private_base": 1})
expect("or an access may straddle two dwords",
       FILLED + "out[id] = as_int(vload4(0, (private char *)a + m));", {"private_rows": 0})
tap.done()
