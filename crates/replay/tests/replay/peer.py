"""Prints what ms_toollib makes of each evf file named, on one line each.

The first argument is `game` for the board and result, or the measures to print, with commas.
"""

import importlib
import sys
from typing import Any


def play(path: str) -> Any:
    video = importlib.import_module("ms_toollib").EvfVideo(path)
    video.parse()
    # This plays the events, and replaces the header's result with the one they reach.
    video.analyse()
    video.current_time = video.video_end_time + 1
    return video


def describe(video: Any) -> str:
    rows = ("".join("*" if cell < 0 else "." for cell in row) for row in video.board)
    opened = sum(cell <= 8 for row in video.game_board for cell in row)
    # Levels from 2 are the events that opened something.
    times = [event.time for event in video.events if event.useful_level >= 2]
    return (
        f"{'/'.join(rows)} 3BV {video.bbbv}, {video.rtime_ms} ms, "
        f"last opened at {round((times[-1] - times[0]) * 1000)} ms, "
        f"won {str(video.is_completed).lower()}, {opened} open, "
        f"by {video.player_identifier}"
    )


if __name__ == "__main__":
    wanted, *paths = sys.argv[1:]
    for played in map(play, paths):
        if wanted == "game":
            print(describe(played))
        else:
            print(*(getattr(played, name) for name in wanted.split(",")))
