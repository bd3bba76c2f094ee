#!/usr/bin/python3
"""hashcat, without --force, recovers a word from a hash that this test makes."""
import hashlib

import application
import tap

WORD = "gen9"

# The second run of MD5 loads the binaries that the first one cached.
for name, mode in [("md5", 0), ("sha256", 1400), ("sha512", 1700), ("md5", 0)]:
    digest = hashlib.new(name, WORD.encode()).hexdigest()
    result = application.run("hashcat", "-m", mode, "-a", 3, "-O", "--potfile-disable",
                             "--hwmon-disable", digest, "ge?l?d")
    application.check(result.returncode == 0 and f"{digest}:{WORD}" in result.stdout,
                      f"{name} is recovered", result.stdout + result.stderr)

tap.done()
