"""Decides whether a phone gets in: by its token, an invitation's key, or the short code."""

from collections.abc import Callable
from typing import NamedTuple

from companion.core.errors import Mistake
from companion.core.text import Text, msg
from companion.web import limits
from companion.web.keys import Keys, device_of
from companion.web.limits import Limiter
from companion.web.messages import Goodbye, Hello
from companion.web.origins import Caller


class TurnedAway(Mistake):
    def __init__(self, text: Text | str, goodbye: Goodbye = Goodbye.NOT_INVITED) -> None:
        super().__init__(text)
        self.goodbye = goodbye


class Pass(NamedTuple):
    token: str
    host: bool


class Door:
    def __init__(self, keys: Keys, now: Callable[[], float]) -> None:
        self._keys = keys
        self._newcomers = Limiter(limits.NEWCOMERS, now)
        self._returns = Limiter(limits.RETURNS, now)
        self._code_tries = Limiter(limits.CODE_TRIES, now)
        self._all_code_tries = Limiter(limits.ALL_CODE_TRIES, now)

    def admit(self, hello: Hello, caller: Caller) -> Pass:
        keys = self._keys
        host, known = keys.opens("host", hello.key), keys.is_token(hello.token)
        invited = host or keys.opens("far", hello.key) or (caller.route == "home" and keys.opens("home", hello.key))
        if not (known or invited):
            self._check_code(hello, caller)
        # Only those who get in are counted, or a stranger at the tunnel could use up everyone's share.
        if not (self._returns.take(device_of(hello.token)) if known else self._newcomers.take(caller.address)):
            raise TurnedAway(msg("The table is busy. Trying again…"), Goodbye.TRY_LATER)
        return Pass(hello.token if known else keys.new_token(), host)

    def _check_code(self, hello: Hello, caller: Caller) -> None:
        if not (hello.code and caller.in_room):
            stale = hello.key or hello.token
            raise TurnedAway(msg("This invitation does not work any more. Please ask for a new one.") if stale else "")
        if self._code_tries.exhausted(caller.address) or self._all_code_tries.exhausted():
            raise TurnedAway(msg("Too many tries. Wait a minute, or scan the QR code."))
        if not self._keys.is_code(hello.code):
            self._code_tries.take(caller.address)
            self._all_code_tries.take()
            raise TurnedAway(msg("That is not the code. Look at the TV and try again."))
