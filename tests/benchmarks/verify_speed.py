#!/usr/bin/env python3
"""Times exhaustive verification: the device screen beside the host path and a bare kernel. Use an optimised build."""

import argparse
import json
import os
import subprocess
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
# Every builtin that starts with a float, but for the conversions and the half stores.
FLOAT_BUILTINS = ["[!cv]*(float)", "c[!o]*(float)", "co[!n]*(float)"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--program", default=HERE.parents[1] / "build/bin/clptx")
    parser.add_argument("--device", default="")
    parser.add_argument("--host-shards", type=int, default=128, help="time one of this many shards on the host")
    parser.add_argument("--quick", action="store_true", help="leave out the run of all the builtins")
    options = parser.parse_args()

    def clptx(*arguments: str) -> Any:
        command = [options.program, *arguments, "--device", options.device, "--output-format", "json"]
        finished = subprocess.run(command, stdout=subprocess.PIPE)
        if finished.returncode > 1:
            raise SystemExit(finished.returncode)
        return json.loads(finished.stdout)

    def sweep(*arguments: str) -> list[dict[str, Any]]:
        results = clptx("verify", "--exhaustive", *arguments)["results"]
        return [result for result in results if result["inputs"] > 1 << 20]

    bare = clptx("run", str(HERE / "bare_exp2.cl"), "--arg", "zeros:1", "--global-size", str(1 << 20))
    print(f"{bare['device']}, driver {bare['driver']}; seconds after compilation")
    print(f"{bare['seconds']:8.3f}  bare kernel for native_exp2")
    for result in sweep("native_exp2(float)", "sin(float)", "add_sat(short)"):
        print(f"{result['seconds']:8.3f}  {result['name']}, screened on the device")
    [result] = sweep("--with", "1 / (1 + exp(-x))", "--reference", "1 / (1 + exp(-x))", "--abs", "1e-6")
    print(f"{result['seconds']:8.3f}  a sigmoid against its formula, screened on the device")
    # A shard in the range of ordinary numbers, which cost the host more than NaNs do.
    shard = f"{options.host_shards // 4 or 1}/{options.host_shards}"
    for threads in (1, os.cpu_count()):
        [result] = sweep("native_exp2(float)", "--host", "--shard", shard, "--jobs", str(threads))
        seconds = result["seconds"] * options.host_shards
        print(f"{seconds:8.3f}  native_exp2, on {threads} of the host's threads (scaled from shard {shard})")
    if options.quick:
        return
    start = time.monotonic()
    results = sorted(sweep(*FLOAT_BUILTINS), key=lambda result: float(result["seconds"]))
    print(f"{time.monotonic() - start:8.3f}  all {len(results)} unary float overloads, with compilation")
    print(f"{results[len(results) // 2]['seconds']:8.3f}  their median")
    for result in results[-3:]:
        print(f"{result['seconds']:8.3f}  {result['signature']}")


if __name__ == "__main__":
    main()
