"""Backups from a host's phone, in real Chromium."""

from tests.web.tour import FAR, use_tool

POST = """async ([path, body]) => {
  const headers = { Authorization: (await import("./static/store.js")).recall("token") };
  return (await fetch(path, { method: "POST", headers, body, referrerPolicy: "same-origin" })).status;
}"""


def open_backups(phone):
    use_tool(phone, "gear")
    phone.tap("backup")


def upload(phone, path, meanwhile=lambda: None):
    with phone.page.expect_file_chooser() as chooser:
        phone.tap("upload")
    assert chooser.value.element.evaluate("(input) => input.isConnected"), "iOS would drop it"
    meanwhile()
    chooser.value.set_files(path)


def test_a_host_saves_a_backup_and_restores_it_and_a_cut_one_changes_nothing(open_room, tmp_path):
    room = open_room(tmp_path / "data")
    room.start("quackville", ["Ann", "Ben"])
    ann = room.phone("Ann", host=True)
    open_backups(ann)
    with ann.page.expect_download() as download:
        ann.tap("download")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    ann.press("Close")
    assert ann.flaws() == []
    (cut := tmp_path / "cut.backup").write_bytes(file.read_bytes()[:-9])
    room.start("hick_hack", ["Ann", "Ben"])
    open_backups(ann)
    ann.tap("restore")
    upload(ann, cut)
    ann.page.get_by_role("alert").filter(has_text="damaged or cut short").wait_for()
    ann.press("Close")
    upload(ann, file)
    ann.page.get_by_text("The backup is restored.").wait_for()
    room.restart()
    assert room.do(lambda rig: rig.match.game.id) == "quackville"


def test_a_file_is_restored_though_the_socket_died_while_it_was_chosen(open_room, tmp_path):
    room = open_room(tmp_path / "data")
    ann = room.phone("Ann", host=True)
    open_backups(ann)
    with ann.page.expect_download() as download:
        ann.tap("download")
    ann.press("Close")
    ann.tap("restore")

    def lose_the_socket():
        ann.page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true }) && 0")
        room.do(lambda _: [connection.transport.abort() for connection in list(room.web.phones.connections)])
        ann.page.get_by_text("Looking for the table").wait_for()

    upload(ann, download.value.path(), lose_the_socket)
    ann.page.get_by_text("One moment").wait_for()
    ann.page.evaluate("delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))")
    ann.page.get_by_text("The backup is restored.").wait_for()


def test_a_backup_with_hands_in_it_waits_for_the_box(open_room, tmp_path):
    room = open_room(tmp_path)
    room.start("hick_hack", ["Ann", "Ben"])
    ann = room.phone("Ann", host=True)
    open_backups(ann)
    with ann.page.expect_request("**/backup"):
        ann.tap("download")
    ann.page.get_by_text("someone must say yes on the box").last.wait_for()
    room.do(lambda rig: rig.choose("no"))
    ann.page.get_by_text("nobody at the box agreed").wait_for()


def test_neither_a_guest_nor_a_host_who_may_be_far_away_can_do_either(open_room, tmp_path):
    guest = open_room(tmp_path / "home").phone("Ann")
    host = open_room(tmp_path / "far", config=FAR).phone("Ben", host=True)
    assert {phone.page.evaluate(POST, [path, "x"]) for phone in (guest, host) for path in ("backup", "restore")} == {
        403
    }
