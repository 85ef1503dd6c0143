"""The review's accuracy and turning points, and practice from a moment of a replay."""

import re
from dataclasses import replace
from random import Random

from tests.engine.tables import play, seat, table
from tools.harness.device import Device


def finished(query="seats=human,greedy,greedy&seed=1&target=40", until="over"):
    return Device().open(query).play_until(Random(0), until)


def test_following_every_hint_is_fully_accurate_and_tapping_at_random_is_not():
    device = Device().open("seats=human,greedy,greedy&seed=4&single_round=1")
    while device.state != "over":
        device.controller.make(device.tap("hint").display.hints.advice.move)
        device.settle()
    assert "100% Your accuracy" in device.tap("replay", "open review").text("overlay")
    assert not device.replay.review.mistakes
    careless = finished().tap("replay", "open review")
    assert int(re.search(r"(\d+)%", careless.text("overlay"))[1]) < 80


def test_each_person_has_an_accuracy_of_their_own():
    wreck = [["salvo-18-4"], ["salvo-18-3"]]
    ann, bo = seat({"iowa": [["salvo-15-3"]] * 2, "nelson": []}, "salvo-16-3"), "salvo-15-2"
    game = table(ann, seat({"yamato": wreck, "hood": []}, bo), blanks=2)
    play(game, "draw", "discard salvo-16-3", "draw", "salvo-15-2 iowa")
    text = Device().sit_at(game, "human human").tap("replay", "open review").text("overlay")
    assert "0% Ann" in text and "100% Bo" in text
    assert "Ann: Discard the 16-inch salvo (3 hits). Better: Fire" in text


def test_the_turning_points_are_true_and_lead_to_their_turns():
    for seed in range(3):
        device = finished(f"seats=human,greedy,greedy&seed={seed}&target=40").tap("replay")
        replay, winners = device.replay, tuple(device.game.winners)
        points = replay.review.turning_points
        assert len(points) == 3 and [p.new_leader for p in points if p.for_good] == [winners]
        for point in points:
            view = device.tap("open review", f"moment {point.place}").replay.frame.view
            end = next(end for end in replay.ends if end.round == view.round)
            assert not device.text("overlay")
            assert all(view.hits_left(s) and s in end.sunk[point.seat] for s in point.ships)
        decisive = next(point.place for point in points if point.for_good)
        for frame in replay.frames[decisive:]:
            totals = {side: frame.view.running_total(side) for side in frame.view.sides}
            if frame.view.turn != replay.frames[decisive].view.turn:
                assert totals[winners] == max(totals.values())


def test_practice_starts_from_the_frame_and_leaves_no_trace():
    device = finished().tap("replay", "replay-note")
    place, asked = device.replay.place, device.replay.frame.decision.view
    stored, record = device.library.listing(), device.library.stats()
    device.tap("play-on")
    assert "Practice" in device.text("bar")
    assert device.display.aiming.view == asked
    device.play_until(Random(1), "over").tap("back")
    assert device.replay.place == place
    again = device.reloaded()
    assert (again.library.listing(), again.library.stats()) == (stored, record)
    assert again.game.record() == device.game.record()
    assert device.tap("back").state == "over"


def test_back_retraces_each_step_from_a_practice_game():
    device = finished().tap("replay", "replay-note")
    place = device.replay.place
    device.tap("play-on").play_until(Random(1), "over").tap("replay")
    device.app.navigator.travel(None)
    assert "Practice" in device.text("bar")
    device.app.navigator.travel(None)
    assert device.replay.place == place and "Play on from here" in device.text()
    device.app.navigator.travel(None)
    assert device.state == "over"
    device.app.navigator.travel(None)
    assert device.state == "menu"


def test_practice_keeps_the_wrecks_and_the_light_until_its_round_ends():
    device = finished("seats=human,greedy,greedy&seed=4", "summary").tap("replay")
    frames = device.replay.frames
    place = max(n for n, f in enumerate(frames) if f.decision and f.decision.seat == 0)
    light = device.change("frame", str(place)).markup("light")
    device.tap("play-on")
    assert device.markup().count('class="wreck') > 1 and device.markup("light") == light
    device.play_until(Random(0), "summary").tap("continue")
    # The new round's deal is random, and wrecks show only in the berths that a fleet has spare.
    view = device.display.view
    losses = device.display.log.memory(device.display.scene.steps).losses
    assert {loss.ship for loss in losses} == {ship for pile in view.sunk for ship in pile}
    for place, fleet in enumerate(view.fleets):
        lost = sum(loss.owner == place for loss in losses)
        spare = max(0, 6 - len(fleet) - (view.squadrons[place] is not None))
        assert device.markup(f"lane-{place}").count('class="wreck') == min(lost, spare)


def test_practice_takes_up_the_log_and_the_recap_where_the_game_had_them():
    device, seen = Device().open("seats=human,greedy,greedy&seed=4&single_round=1"), {}

    def told():
        log, steps = device.display.log, device.display.scene.steps
        return [entry.line for entry in log.latest(steps)], log.since_turn_of(0, steps)

    random = Random(0)
    while device.state != "over":
        seen[device.display.scene.steps - 1] = told()
        device.tap_onward(random)
    frames = device.tap("replay").replay.frames
    places = [n for n, frame in enumerate(frames) if frame.update.number in seen]
    assert len(places) > 3
    for place in places:
        device.change("frame", str(place)).tap("play-on")
        assert told() == seen[frames[place].update.number]
        device.tap("back")


def test_a_practice_games_replay_and_its_own_practice_keep_the_earlier_wrecks():
    device = finished("seats=human,greedy,greedy&seed=4&single_round=1").tap("replay")
    frames = device.replay.frames
    place = max(n for n, f in enumerate(frames) if f.decision and f.decision.seat == 0)
    wrecks = device.change("frame", str(place)).tap("play-on").markup().count('class="wreck')
    past = device.display.whole_game
    device.play_until(Random(0), "over").tap("replay")
    assert device.markup().count('class="wreck') == wrecks > 1
    assert device.tap("play-on").display.whole_game == past


def test_the_review_of_a_single_round_numbers_its_moves():
    device = finished("seats=human,greedy,greedy&seed=4&single_round=1").tap("replay")
    text = device.tap("open review").text("overlay")
    assert f"Move {device.replay.review.turning_points[0].place + 1} " in text
    assert "Round 1" not in text
    longer = finished("seats=human,greedy,greedy&seed=4").tap("replay", "open review")
    assert len(longer.replay.ends) > 1 and re.search(r"Round \d", longer.text("overlay"))


def test_practice_keeps_its_wrecks_when_a_seat_is_renamed():
    device = finished("seats=human,greedy,greedy&seed=4", "summary").tap("replay")
    frames = device.replay.frames
    place = max(n for n, f in enumerate(frames) if f.decision and f.decision.seat == 0)
    wrecks = device.change("frame", str(place)).tap("play-on").markup().count('class="wreck')
    device.controller.reseat(0, replace(device.display.feed.players[0], name="Ann"))
    assert device.settle().markup().count('class="wreck') == wrecks > 1


def test_practice_ends_with_the_honours_of_the_whole_game():
    device = finished("seats=human,greedy&seed=4&single_round=1").tap("replay")
    frames = device.replay.frames
    place = max(n for n, f in enumerate(frames) if f.decision and f.decision.seat == 0)
    assert frames[place].view.sunk[1]
    device.change("frame", str(place)).tap("play-on").play_until(Random(0), "over")
    assert f"Sank {len(device.display.view.sunk[1])} of your ships" in device.text("overlay")


def test_practice_can_start_from_every_kind_of_moment():
    device = finished("seats=human,greedy,human,greedy&seed=2&teams=2&single_round=1").tap("replay")
    frames = device.replay.frames
    first = {frame.view.phase: place for place, frame in enumerate(frames) if frame.decision}
    assert len(first) >= 4
    for place in first.values():
        if any(frames[place].view.fleets[seat] for seat in (0, 2)):
            device.change("frame", str(place)).tap("play-on").play_until(Random(0), "over")
            device.tap("back")
            assert device.replay.place == place


def test_practice_gives_away_no_deal_of_a_game_in_progress():
    device = finished("seats=human,greedy,greedy&seed=4", "summary").tap("continue")
    hand = device.game.record()["deals"][1]
    device.tap("open pause", "replay", "play-on").play_until(Random(0), "summary").tap("continue")
    assert device.game.record()["deals"][0] != hand
    assert device.tap("back", "back").game.record()["deals"][1] == hand


def test_practice_from_a_practice_game_still_returns_to_the_real_one():
    device = finished().tap("replay", "replay-note")
    real = device.game
    device.tap("play-on").play_until(Random(1), "over").tap("replay", "rematch")
    assert "Practice" in device.text("bar") and not device.game.over
    device.play_until(Random(1), "over").tap("replay", "play-on", "back")
    assert device.game is real and len(device.library.listing()) == 1
