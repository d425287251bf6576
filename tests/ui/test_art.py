import wave

import pygame
import pytest

from game.logic.cards import HIDDEN, RANKS, pack
from game.resources import ASSETS
from game.table.names import COMPUTERS, SPARE_NAMES
from game.ui import art, sound
from game.ui.art.cache import PictureCache
from game.ui.art.faces import index
from game.ui.effects import MOST_PARTICLES, Effects
from game.ui.sound_device import NoDeviceError, SoundDevice
from tools.art import courts, ornaments

LOOK = art.Look()


def pixels(picture):
    return pygame.image.tobytes(picture, "RGBA")


def contrast(one, other):
    def luminance(colour):
        linear = [
            ((part / 255 + 0.055) / 1.055) ** 2.4 if part > 10 else part / 3294 for part in colour
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    low, high = sorted(map(luminance, (one, other)))
    return high / low


@pytest.mark.parametrize("large_print", [False, True])
@pytest.mark.parametrize("deck", art.DECKS)
def test_every_card_is_told_by_its_index_without_colour(deck, large_print):
    look = art.Look(deck, large_print=large_print)
    cards = pack(RANKS[:8] if deck == "german" else RANKS)
    corner = (0, 0, art.index_width(70, look), 54)

    def outline(card):
        ink = art.card(card, 70, look).subsurface(corner)
        paper = pygame.mask.from_threshold(ink, look.palette.paper, (60, 60, 60))
        return pixels(paper.to_surface())

    assert len(set(map(outline, cards))) == len(cards)


def test_large_print_shows_in_a_hand_of_seventeen_on_the_smallest_screen():
    assert 16 * art.index_width(100, art.Look(large_print=True)) + 100 <= 780


@pytest.mark.parametrize(
    ("look", "indices"),
    [
        (art.Look(language="en"), "A K Q J 10"),
        (art.Look(language="de"), "A K D B 10"),
        (art.Look(language="fi"), "A 13 12 11 10"),
        (art.Look("german", "fi"), "A K O U 10"),
    ],
)
def test_indices_follow_language_and_deck(look, indices):
    assert [index(rank, look) for rank in "AKQJT"] == indices.split()


@pytest.mark.parametrize("width", [4, 9, 33, 420])
@pytest.mark.parametrize("look", [LOOK, art.Look("german", "de", True, True)])
def test_everything_is_drawn_at_any_size(look, width):
    for card in ("CK", "HJ", "SA", "DT", "H2", HIDDEN):
        assert art.card(card, width, look).size == (width, art.card_height(width))
    sprite = art.card_sprite("CK", width, look, 12.3, dim=True, glow=True)
    assert sprite.get_at(sprite.get_rect().center).a == 255
    assert art.felt((width, 2 * width), look).size == art.backdrop((width, 2 * width), look).size
    assert art.shadow((width, 3), 8, 5).size == (width + 20, 23)
    for picture in (
        art.logo(width),
        art.rays(width, (9, 9, 9)),
        art.trophy(width),
        art.podium(2, (width, width), look),
    ):
        assert picture.get_bounding_rect()


@pytest.mark.parametrize(("high_contrast", "least"), [(False, 4.5), (True, 7)])
def test_text_stands_out_from_its_ground(high_contrast, least):
    palette = art.Look(high_contrast=high_contrast).palette
    for name in ("text", "muted", "gold", "good", "bad", "warn"):
        assert contrast(getattr(palette, name), palette.raised) >= least, name
    assert contrast(palette.ink, palette.gold) >= least
    for deck in art.DECKS:
        look = art.Look(deck, high_contrast=high_contrast)
        for suit in "CSHD":
            assert contrast(art.suit_colour(suit, look), palette.paper) >= least * 0.75, suit


@pytest.mark.parametrize("weight", ["regular", "bold", "display"])
def test_the_fonts_have_the_letters_of_all_three_languages(weight):
    def glyph(letter):
        return pixels(art.font(20, weight).render(letter, True, "white"))

    missing = glyph("\u4e2d")
    assert [letter for letter in "äöüßåÄÖÜÅšž×−–·…„“”’" if glyph(letter) == missing] == []


@pytest.mark.parametrize("text", ["", "\0", "\u200b", "\ud800", "a\nb", "🂡"])
def test_any_text_can_be_drawn_as_one_line(text):
    assert 20 <= art.text(text, 20, (255, 255, 255)).height < 30


def test_every_computer_and_mood_has_a_face_of_its_own():
    names = COMPUTERS + SPARE_NAMES
    faces = {pixels(art.portrait(name, 40, mood)) for name in names for mood in art.MOODS}
    assert len(faces) == len(names) * len(art.MOODS)
    assert pixels(art.portrait("Otto 2", 40)) == pixels(art.portrait("Otto", 40))


def test_people_get_a_round_face_whatever_their_name():
    for name in ("", "{wall}", "Aino", "\ud800", *map(str, range(20))):
        face = art.portrait(name, 40, computer=False)
        assert (face.get_at((0, 0)).a, face.get_at((20, 20)).a) == (0, 255)


def test_a_stranger_in_a_record_does_not_get_a_computers_face():
    assert pixels(art.portrait("Wilma", 40)) == pixels(art.portrait("Wilma", 40, computer=False))


def test_every_icon_has_ink():
    assert all(art.icon(name, 24, (255, 255, 255)).get_bounding_rect() for name in art.ICONS)


def test_a_shelf_keeps_to_its_size_and_keeps_what_is_used():
    PictureCache.suit_screen((1920, 1080))
    cache = PictureCache(megabytes=0.1)
    square = cache(lambda number: pygame.Surface((50, 50)))
    favourite, first = square(-1), square(0)
    for number in range(1, 100):
        square(number)
        assert square(-1) is favourite
        assert cache.used <= cache.limit
    assert square(0) is not first


def test_shelves_grow_with_the_screen():
    cache = PictureCache(megabytes=1)
    art.backdrop((1920, 1080), LOOK)
    usual = cache.limit
    PictureCache.suit_screen((3840, 2160))
    assert cache.limit == 4 * usual


def test_the_drawings_are_what_their_maker_makes():
    for name, drawing in (courts.drawings() | ornaments.drawings()).items():
        assert (ASSETS / "art" / f"{name}.svg").read_text("utf-8") == drawing, name


@pytest.mark.parametrize("name", sound.NAMES)
def test_every_sound_has_a_short_recording(name):
    assert sound.takes(name)
    for path in sound.takes(name):
        with wave.open(str(path)) as file:
            assert 0.02 < file.getnframes() / file.getframerate() < 3.5


def test_a_sound_is_played_unless_the_volume_is_off():
    sounds = sound.Sounds(volume=0)
    sounds.close()
    sounds.play("fanfare")
    assert not pygame.mixer.get_init()
    sounds.volume = 0.5
    sounds.play("fanfare")
    assert pygame.mixer.get_busy()
    sounds.close()


def test_sounds_are_heard_again_after_a_voice_device_that_was_opened_first():
    pygame.mixer.quit()
    sounds, voice = sound.Sounds(), SoundDevice(16000, 320, lambda frame: None, capture=False)
    sounds.play("win")
    voice.close()
    sounds.play("fanfare")
    assert pygame.mixer.get_init() and pygame.mixer.get_busy()
    sounds.close()


def test_no_sound_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none-at-all")
    sounds = sound.Sounds()
    sounds.play("win")
    sounds.play("lose")
    sounds.close()
    assert not pygame.mixer.get_init()


def test_windows_is_not_left_waiting_for_a_device_that_is_not_plugged_in(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setattr("game.ui.sound_device._WAITS_FOR_DEVICES", True)
    with monkeypatch.context() as unplugged:
        unplugged.setattr("pygame._sdl2.audio.get_audio_device_names", lambda capture: [])
        sound.Sounds().play("win")
        assert not pygame.mixer.get_init()
        with pytest.raises(NoDeviceError):
            SoundDevice(16000, 320, lambda frame: None, capture=True)
    sounds = sound.Sounds()
    sounds.play("win")
    assert pygame.mixer.get_busy()
    sounds.close()


def celebrate(effects, area):
    effects.confetti(area)
    effects.fireworks(area)
    effects.burst(area.center, 50)


def test_effects_are_bounded_and_come_to_an_end():
    screen, effects = pygame.Surface((400, 240)), Effects(LOOK)
    for _ in range(5):
        celebrate(effects, screen.get_rect())
    effects.banner("Schneider!", screen.get_rect())
    effects.float_text("+11", (50, 50), 20, LOOK.palette.gold)
    assert len(effects._particles) == MOST_PARTICLES
    effects.update(0.3)
    effects.draw(screen)
    assert screen.get_at((200, 120))[:3] != (0, 0, 0)
    for _ in range(50):
        effects.update(0.1)
    assert not effects.active


def test_reduced_motion_has_no_particles():
    effects = Effects(LOOK, reduced_motion=True)
    celebrate(effects, pygame.Rect(0, 0, 400, 240))
    assert not effects.active


def test_a_long_banner_stays_inside_a_narrow_screen():
    screen, effects = pygame.Surface((880, 800), pygame.SRCALPHA), Effects(LOOK)
    area = pygame.Rect(200, 0, 480, 800)
    effects.banner("Schneider schwarz angesagt!", area, detail="Wolfgang-Amadeus gewinnt 264")
    effects.update(1)
    effects.draw(screen)
    assert area.contains(screen.get_bounding_rect())
