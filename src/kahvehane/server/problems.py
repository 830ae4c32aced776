"""Every failure as a status and `{"error": code, "message": words}`."""

from collections.abc import Mapping, Sequence
from http import HTTPStatus
from reprlib import repr as brief
from typing import Any

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from starlette.exceptions import HTTPException

from kahvehane.engine.errors import BadRecord, IllegalMove
from kahvehane.protocol.answers import Problem
from kahvehane.protocol.requests import MAX_MESSAGE_BYTES
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid, NotFound, Refusal, TooMany, Unauthenticated
from kahvehane.store.failures import StoreUnavailable


class TooLarge(Refusal):
    def __init__(self) -> None:
        super().__init__("too_large", f"a message may have {MAX_MESSAGE_BYTES} bytes at most")


EXPECTED = (Refusal, IllegalMove, BadRecord, StoreUnavailable, ValidationError, RequestValidationError, HTTPException)
_STATUS = {
    Unauthenticated: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Invalid: 422,
    TooMany: 429,
}


def explain(error: Exception) -> tuple[int, Problem]:
    match error:
        case Refusal():
            return _STATUS[type(error)], Problem(error=error.code, message=str(error))
        case IllegalMove():
            return 422, Problem(error=error.code, message=error.message)
        case BadRecord():
            return 409, Problem(error="table_closed", message="this match cannot be replayed by this release")
        case StoreUnavailable():
            return 503, Problem(
                error="unavailable", message="the salon cannot reach its database; send it again shortly"
            )
        case ValidationError() | RequestValidationError():
            return 422, Problem(error="malformed", message=_first_fault(error.errors()))
        case HTTPException():
            return error.status_code, Problem(error=HTTPStatus(error.status_code).name.lower(), message=error.detail)
    return 500, Problem(error="internal", message="the salon failed at this; its log says more")


def respond(error: Exception) -> JSONResponse:
    status, problem = explain(error)
    headers = dict(getattr(error, "headers", None) or {})
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    elif status in (429, 503):
        headers["Retry-After"] = str(error.retry_after if isinstance(error, TooMany) else 1)
    return JSONResponse(problem, status, headers)


def answer_problems(app: FastAPI) -> None:
    async def handle(_: Request, error: Exception) -> JSONResponse:
        return respond(error)

    for kind in (*EXPECTED, Exception):
        app.add_exception_handler(kind, handle)


def _first_fault(faults: Sequence[Mapping[str, Any]]) -> str:
    fault = faults[0]
    place = ".".join(brief(part).strip("'") for part in fault["loc"] if part != "body")
    if fault["type"] == "json_invalid":
        return f"the message is not valid JSON: {fault['ctx']['error']}"
    return f"{place}: {fault['msg']}" if place else "the message must be a JSON object, sent as application/json"
