"""Lets a source import the helpers in its folder, without letting them hide the standard library.

A folder of solutions often has one named queue.py or string.py. PYTHONPATH would put it first.
"""
import os
import sys


def run_the_one_that_this_hides() -> None:
    sys.path[:] = [folder for folder in sys.path if folder != os.path.dirname(__file__)]
    ours = sys.modules.pop(__name__)
    try:
        __import__(__name__)
    except ImportError:
        sys.modules[__name__] = ours


def add_helpers() -> None:
    installed = [i for i, folder in enumerate(sys.path) if folder.endswith(("site-packages", "dist-packages"))]
    sys.path.insert(min(installed, default=len(sys.path)), os.environ["HOP_HELPERS"])


run_the_one_that_this_hides()
add_helpers()
