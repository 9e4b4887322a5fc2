"""What a phone lets you hear and feel."""

from msgspec.structs import replace

from tests.web.screens import HELPER, ROLL, show
from tests.web.test_page import box_takes_its_turn
from tests.web.tour import use_tool

# As WebKit has it: a new context is suspended, and resumes only from within a tap.
LIKE_AN_IPHONE = """
  window.signals = { sounds: 0, ponds: 0, buzzes: 0, speakers: 0, said: [] };
  navigator.vibrate = () => signals.buzzes++;
  speechSynthesis.speak = (utterance) => signals.said.push(utterance.text);
  AudioBufferSourceNode.prototype.start = function () { signals[this.loop ? "ponds" : "sounds"]++; };
  AudioBufferSourceNode.prototype.stop = () => signals.ponds--;
  window.AudioContext = class extends AudioContext {
    #state = "suspended";
    constructor() { super(); signals.speakers++; }
    get state() { return this.#state; }
    resume() {
      if (!["click", "touchend"].includes(window.event?.type)) return;
      this.#state = "running";
      this.dispatchEvent(new Event("statechange"));
    }
  };
  performance.now = () => 0; // no sound is too late, however busy the computer is
"""


def iphone(room, name):
    phone = room.visit("about:blank")
    phone.page.add_init_script(LIKE_AN_IPHONE)
    phone.page.goto(room.invitation().link)
    phone.join(name)
    return phone


def wait_for(phone, condition):
    phone.page.wait_for_function(f"() => {condition}")


def test_the_page_signals_a_turn_is_silent_until_asked_and_sounds_again_after_a_reload(room):
    room.start("quackville", ["Ben", "Ann"])
    ann = iphone(room, "Ann")
    room.do(box_takes_its_turn)
    assert "Your turn" in ann.text(".dock") and "Your turn" in ann.page.title()
    assert ann.page.evaluate("signals") == {"sounds": 0, "ponds": 0, "buzzes": 1, "speakers": 0, "said": []}
    use_tool(ann, "phone")
    ann.page.get_by_role("switch", name="Sound", exact=True).click()
    wait_for(ann, "signals.sounds === 1 && signals.ponds === 1")
    ann.page.get_by_role("switch", name="Pond").click()
    wait_for(ann, "signals.ponds === 0")
    ann.press("Close")

    ann.page.reload()
    ann.tap("roll 1")
    wait_for(ann, "signals.sounds > 0")
    assert ann.errors == []


def test_the_helper_reads_out_her_choices_on_her_turn_alone(room):
    ann = iphone(room, "Ann")
    for screen in (ROLL, HELPER, replace(HELPER, roll_lit=True), ROLL):
        show(ann, screen)
    said = ["What will you build?", "Dairy.", "Diner.", "Reed_Bed.", "Or save.", "All cards."]
    assert ann.page.evaluate("signals.said") == said
