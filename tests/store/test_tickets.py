from game.store import tickets as module
from game.store.tickets import Tickets

TABLE = "0123456789abcdef"


def test_a_ticket_is_found_again_but_not_while_a_program_holds_it():
    ticket = Tickets().issue(TABLE, "Anna")
    assert Tickets().find(TABLE, "Anna") is None
    ticket.release()
    assert Tickets().holder(TABLE) == "Anna"
    assert Tickets().find(TABLE, "Ben") is Tickets().find("f" * 16) is None
    again = Tickets().find(TABLE, "Anna")
    assert again.token == ticket.token
    again.destroy()
    assert Tickets().holder(TABLE) is None


def test_a_damaged_ticket_is_passed_over(home):
    Tickets().issue(TABLE, "Anna").release()
    for number, content in enumerate([b"", b"\xff", b'{"version": 2}']):
        (home / "tickets" / f"{TABLE}-{number}.json").write_bytes(content)
    assert Tickets().holder(TABLE) == "Anna"


def test_without_a_writable_folder_a_ticket_still_serves(tmp_path):
    (tmp_path / "file").touch()
    ticket = Tickets(tmp_path / "file").issue(TABLE, "Anna")
    assert len(ticket.token) == 32
    ticket.destroy()


def test_old_tickets_are_thrown_away(home):
    for _ in range(module.KEPT + 5):
        Tickets().issue(TABLE, "Anna").release()
    assert len(list((home / "tickets").iterdir())) == module.KEPT
