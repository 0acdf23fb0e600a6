from tests.harness.in_process import club

__all__ = ["club"]
