"""Whole addresses of the salon's pages, and QR codes of them."""

import io

import segno
from fastapi import Request, Response

from kahvehane.server.assembly import Salon


def origin_of(salon: Salon, request: Request, local: bool) -> str:
    return salon.address if local and salon.address else str(request.base_url).rstrip("/")


def qr_code(path: str, salon: Salon, request: Request, local: bool) -> Response:
    picture = io.BytesIO()
    segno.make_qr(origin_of(salon, request, local) + path).save(picture, kind="svg", border=2, omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")
