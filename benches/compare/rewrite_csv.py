"""Reads a CSV file and writes it out again, then prints the number of rows."""

import csv
import sys

with (
    open(sys.argv[1], newline="", encoding="utf-8") as source,
    open(sys.argv[2], "w", newline="", encoding="utf-8") as target,
):
    reader = csv.reader(source)
    csv.writer(target).writerows(reader)
    print(reader.line_num)
