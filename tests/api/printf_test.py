#!/usr/bin/python3
"""What kernels print."""
import tap

CASES = [
    (r'"plain, 100%% sure"', "plain, 100% sure"),
    (r'"%d %i %u %5d|%-5d|%05d %+d", -n, n, -n, n, n, n, n',
     "-7 7 4294967289     7|7    |00007 +7"),
    (r'"%x %#X %o %.3d", 255 * n, 255, 8, n', "6f9 0XFF 10 007"),
    (r'"%hhd %hhu %hd %hu", (char)-n, (uchar)-n, (short)-n, (ushort)-n', "-7 249 -7 65529"),
    (r'"%ld %lu %lx", -((long)n << 40), ~0UL, (long)n << 60',
     "-7696581394432 18446744073709551615 7000000000000000"),
    (r'"%f %.2e %g %8.3f %a", n / 2.0f, n * 100.0f, 0.25f, -1.5f, 0.5f',
     "3.500000 7.00e+02 0.25   -1.500 0x1p-1"),
    (r'"%f %F %f", INFINITY * n, -INFINITY, -0.0f', "inf -INF -0.000000"),
    (r'''"%c%3c %s|%6s|%-4.2s|", 'a' + n, 'z', "text", n ? "yes" : "no", "long"''',
     "h  z text|   yes|lo  |"),
    (r'"%v4hld %v2hhx %v3hd", (int4)(1, -2, 3, n), (uchar2)(10, 255), (short3)(-n)',
     "1,-2,3,7 a,ff -7,-7,-7"),
    (r'"%4.1v3hlf %v2ld %d", (float3)(1, 2.5f, n), (long2)(-1, 1L << 33), n',
     " 1.0, 2.5, 7.0 -1,8589934592 7"),
]


def printed(body, items=1):
    source = f"kernel void k(int n, global int *failures) {{ {body} }}"
    result = tap.run(tap.BUILD / "cruller", "run", "-", "k", "--global", items, 7, 0, input=source)
    tap.ok(result.returncode == 0, "the kernel runs", result.stderr)
    *lines, failures = result.stdout.splitlines() or ["0"]
    return lines, int(failures.split()[-1])


lines, _ = printed("".join(f'printf({call}); printf("\\n");' for call, _ in CASES))
for (call, expected), line in zip(CASES, lines + [None] * len(CASES)):
    tap.equal(line, expected, call.replace("#", r"\#"))

lines, _ = printed(r'if (get_global_id(0) % 3) printf("item %u\n", (uint)get_global_id(0));', 200)
tap.equal(sorted(lines), sorted(f"item {i}" for i in range(200) if i % 3),
          "each active work-item prints one whole line")

lines, failures = printed(r'if (printf("%v16ld\n", (long16)n)) atomic_inc(failures);', 8192)
tap.ok(failures > 0 and lines == [",".join("7" * 16)] * (8192 - failures),
       "when the buffer is full printf fails, and all that succeeded is printed",
       f"{len(lines)} lines, {failures} failures")
tap.done()
