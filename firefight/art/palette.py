"""The sheet's colours, by day and by moonlight. Terrains differ in lightness and texture, never in hue alone."""

from __future__ import annotations

from dataclasses import dataclass

Colour = tuple[int, int, int]


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


@dataclass(frozen=True)
class Palette:
    table: Colour
    paper: Colour
    heights: tuple[Colour, ...]
    """Ground tints from the valley floor to the highest summit."""
    light: Colour
    shadow: Colour
    contour: Colour
    grid: Colour
    number: Colour
    text: Colour
    woods: Colour
    woods_edge: Colour
    crowns: tuple[Colour, ...]
    crown_light: Colour
    canopy_line: Colour
    """Contours and the grid where they cross woods or plough, in which their own colours would be lost."""
    town: Colour
    town_edge: Colour
    roofs: tuple[Colour, ...]
    wall: Colour
    water: Colour
    water_light: Colour
    water_edge: Colour
    rock: Colour
    rock_ink: Colour
    road: Colour
    road_edge: Colour
    trail: Colour
    verge: Colour
    earth: Colour
    spoil: Colour
    stone: Colour
    parapet: Colour
    girder: Colour
    masonry: Colour
    mound: Colour
    hedge: Colour
    hedge_edge: Colour
    scrub: tuple[Colour, Colour]
    """Each kind of field has a colour, and an ink for its pattern."""
    crops: tuple[Colour, Colour]
    ploughed: tuple[Colour, Colour]
    fallow: tuple[Colour, Colour]

    def height_tint(self, above_lowest: int, levels: int) -> Colour:
        """One tint a level, unless the map has more levels than there are tints."""
        last = len(self.heights) - 1
        place = above_lowest * min(1, last / max(levels, 1))
        lower = min(int(place), last - 1)
        return blend(self.heights[lower], self.heights[lower + 1], place - lower)


DAY = Palette(
    table=(30, 33, 38),
    paper=(247, 242, 226),
    heights=((241, 236, 210), (235, 221, 178), (227, 205, 154), (217, 187, 134), (204, 167, 118), (189, 148, 106)),
    light=(255, 252, 232),
    shadow=(78, 58, 40),
    contour=(146, 90, 42),
    grid=(74, 68, 52),
    number=(112, 100, 76),
    text=(44, 36, 30),
    woods=(140, 172, 108),
    woods_edge=(66, 104, 60),
    crowns=((126, 166, 98), (140, 176, 104), (114, 156, 96)),
    crown_light=(196, 216, 142),
    canopy_line=(248, 238, 196),
    town=(219, 206, 186),
    town_edge=(150, 126, 110),
    roofs=((186, 92, 66), (168, 80, 62), (198, 114, 76), (116, 114, 122), (150, 96, 74)),
    wall=(62, 42, 36),
    water=(124, 178, 214),
    water_light=(162, 205, 230),
    water_edge=(50, 110, 162),
    rock=(168, 162, 156),
    rock_ink=(66, 60, 58),
    road=(244, 188, 96),
    road_edge=(88, 60, 36),
    trail=(84, 56, 34),
    verge=(236, 226, 190),
    earth=(92, 56, 28),
    spoil=(204, 170, 116),
    stone=(226, 221, 210),
    parapet=(62, 42, 36),
    girder=(112, 122, 68),
    masonry=(226, 223, 216),
    mound=(158, 146, 104),
    hedge=(92, 138, 78),
    hedge_edge=(40, 72, 44),
    scrub=((184, 186, 134), (84, 104, 58)),
    crops=((238, 214, 118), (160, 122, 40)),
    ploughed=((184, 150, 118), (122, 88, 62)),
    fallow=((214, 228, 184), (96, 126, 76)),
)

NIGHT = Palette(
    table=(10, 12, 19),
    paper=(27, 35, 57),
    heights=((40, 53, 82), (54, 68, 99), (67, 80, 112), (78, 90, 122), (88, 99, 131), (98, 108, 139)),
    light=(112, 132, 174),
    shadow=(4, 7, 20),
    contour=(208, 188, 164),
    grid=(160, 180, 216),
    number=(164, 181, 212),
    text=(232, 238, 250),
    woods=(20, 44, 52),
    woods_edge=(9, 24, 32),
    crowns=((28, 62, 66), (33, 70, 70), (25, 55, 64)),
    crown_light=(70, 118, 116),
    canopy_line=(190, 190, 184),
    town=(72, 74, 98),
    town_edge=(128, 128, 154),
    roofs=((150, 122, 134), (134, 110, 126), (164, 138, 140), (122, 134, 164), (138, 124, 138)),
    wall=(14, 16, 30),
    water=(48, 102, 162),
    water_light=(76, 134, 192),
    water_edge=(134, 182, 228),
    rock=(30, 30, 40),
    rock_ink=(150, 152, 170),
    road=(192, 174, 134),
    road_edge=(16, 20, 34),
    trail=(212, 202, 178),
    verge=(46, 58, 86),
    earth=(218, 192, 152),
    spoil=(40, 40, 56),
    stone=(112, 122, 146),
    parapet=(222, 228, 242),
    girder=(134, 152, 108),
    masonry=(176, 184, 204),
    mound=(122, 116, 108),
    hedge=(58, 112, 96),
    hedge_edge=(6, 18, 24),
    scrub=((54, 74, 76), (14, 32, 38)),
    crops=((112, 110, 88), (58, 56, 48)),
    ploughed=((52, 44, 56), (20, 16, 28)),
    fallow=((66, 94, 104), (140, 176, 170)),
)
