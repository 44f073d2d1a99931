"""The table's address as a QR code."""

from qrcode import QRCode
from qrcode.constants import ERROR_CORRECT_L


def modules(url: str, border: int) -> list[list[bool]]:
    """Return the code's rows, with True for dark. It is as small as can be, to fit a terminal."""
    code = QRCode(error_correction=ERROR_CORRECT_L, border=border)
    code.add_data(url)
    return code.get_matrix()


def as_svg(url: str) -> str:
    rows = modules(url, border=4)
    dark = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    size = len(rows)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {size} {size}"'
        f' shape-rendering="crispEdges"><path fill="#fff" d="M0 0h{size}v{size}H0z"/>'
        f'<path d="{"".join(dark)}"/></svg>'
    )
