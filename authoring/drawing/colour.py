"""Opaque sRGB colours. Scenes have no transparency, so a lighter shade is a mix."""

from typing import NamedTuple, Self


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def parse(cls, text: str) -> Self:
        """From `#rrggbb` or `#rgb`."""
        digits = text.removeprefix("#")
        if len(digits) == 3:
            digits = "".join(digit * 2 for digit in digits)
        return cls(*bytes.fromhex(digits))

    @property
    def hex(self) -> str:
        return "#" + bytes(self).hex()

    @property
    def luminance(self) -> float:
        """Relative luminance as WCAG defines it: 0 for black, 1 for white."""
        red, green, blue = (
            value / 12.92 if value <= 0.04045 else ((value + 0.055) / 1.055) ** 2.4
            for value in (channel / 255 for channel in self)
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def contrast(self, other: "Colour") -> float:
        """The WCAG contrast ratio, from 1 to 21."""
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mix(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(a + (b - a) * share) for a, b in zip(self, other, strict=True)))

    def lighter(self, share: float) -> "Colour":
        return self.mix(WHITE, share)

    def darker(self, share: float) -> "Colour":
        return self.mix(BLACK, share)


WHITE = Colour(255, 255, 255)
BLACK = Colour(0, 0, 0)
