"""Wait on another process, which gives no word of its progress."""

from collections.abc import Callable

from click import ClickException
from tenacity import RetryError, Retrying, retry_if_result, stop_after_delay, wait_fixed

PATIENCE_SECONDS = 60


def wait_until(condition: Callable[[], object], *, failure: str) -> None:
    polling = Retrying(
        retry=retry_if_result(lambda met: not met),
        wait=wait_fixed(0.1),
        stop=stop_after_delay(PATIENCE_SECONDS),
    )
    try:
        polling(condition)
    except RetryError as error:
        raise ClickException(failure) from error
