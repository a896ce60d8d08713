"""How long the editor's frames take while brushing a 78 by 54 map, against repainting all that is in view.

Run with ``python -m benchmarks.brushing``.
"""

import os
import tempfile
from statistics import median
from time import process_time

os.environ |= {"SDL_VIDEODRIVER": "dummy", "FIREFIGHT_HOME": tempfile.mkdtemp(prefix="firefight-")}

import pygame

from firefight.client.app import App
from firefight.client.editor.model.document import Document
from firefight.client.editor.scene import Editor
from firefight.client.map.tiles import TerrainLayer
from firefight.client.settings import Settings
from firefight.client.window import Placing, Window
from firefight.design.country import Country, generate_map
from firefight.files.scenarios import shipped_data
from firefight.files.sources import Source
from firefight.rules.schema import Scenario

STROKES = (("Ground", "Woods"), ("Ground", "Raise"), ("Lines", "Road"), ("Lines", "Stream"))


def milliseconds(work, *arguments):
    began = process_time()
    work(*arguments)
    return 1000 * (process_time() - began)


def main():
    pygame.display.init()
    pygame.font.init()
    app = App(Settings(), Window(Placing([], (1280, 720))))
    editor = Editor(app, Document(Source(Scenario(map=generate_map(1, Country(size=(78, 54))), **shipped_data()))))
    app.push(editor)
    app.frame([], 0)
    camera = editor.map.camera
    camera.zoom(6, camera.viewport.center)
    camera.settle()
    editor.map.terrain.finish(camera)
    whole = milliseconds(lambda: TerrainLayer(editor.view.board).finish(camera))
    print(f"Repainting the view: {whole:.0f} ms of processor time")

    def frame(kind, **fields):
        return milliseconds(app.frame, [pygame.Event(kind, **fields)], 1 / 60)

    for number, (tray, label) in enumerate(STROKES):
        editor.toolbox.take(tray, label)
        y = 150 + 110 * number
        frame(pygame.MOUSEBUTTONDOWN, pos=(100, y), button=1)
        frames = [frame(pygame.MOUSEMOTION, pos=(x, y), rel=(8, 0), buttons=(1, 0, 0)) for x in range(100, 900, 8)]
        release = frame(pygame.MOUSEBUTTONUP, pos=(900, y), button=1)
        print(
            f"{label}: median frame {median(frames):.0f} ms, longest {max(frames):.0f} ms "
            f"({max(frames) / whole:.2f} of a repaint), release {release:.0f} ms"
        )
    editor.bench.draft.discard()


if __name__ == "__main__":
    main()
