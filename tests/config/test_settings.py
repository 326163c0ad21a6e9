import logging
import re
import sys
from pathlib import Path

import pytest

from bot.config import envfile
from bot.config.settings import NAMES, NoToken, SettingsError, cautions, find_env_file, load_settings, load_token
from bot.shards import Shards
from tests.support.process import APPLICATION, ROOT, TOKEN

ENV = Path(".env")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(text, encoding="utf-8"):
    ENV.write_bytes(text.encode(encoding))


def test_the_defaults_keep_the_database_out_of_the_working_directory_and_metrics_off(tmp_path):
    settings = load_settings({})
    assert Path(settings.database).parts[-2:] == ("durak-bot", "durak.db")
    assert not Path(settings.database).is_relative_to(tmp_path)
    assert (settings.shards, settings.metrics, settings.log_level) == (None, None, logging.INFO)


def test_the_example_names_every_setting_and_changes_none():
    defaults = load_settings({})
    ENV.write_bytes((ROOT / ".env.example").read_bytes())
    assert tuple(line.name for line in envfile.read(ENV)) == NAMES
    assert load_settings({}) == defaults
    with pytest.raises(NoToken):
        load_token({})


def test_the_environment_wins_unless_it_is_empty():
    write("DURAK_LOG_LEVEL=debug\nDURAK_METRICS=1\nDURAK_METRICS=")
    settings = load_settings({"DURAK_LOG_LEVEL": "ERROR", "DURAK_METRICS": ""})
    assert (settings.log_level, settings.metrics.port) == (logging.ERROR, 1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1251"])
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_the_file_reads_the_same_in_any_encoding(tmp_path, encoding, ending):
    write(ending.join(["# мой бот", f"DISCORD_TOKEN={TOKEN}", "DURAK_DATABASE=«мои игры.db»", ""]), encoding)
    assert load_token({}).secret == TOKEN
    assert load_settings({}).database == str(tmp_path / "мои игры.db")


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}' # it's mine",
        "DISCORD_TOKEN=“{}”",
        "DISCORD_TOKEN=„{}“",
        "DISCORD_TOKEN=‘{}’",
        "DISCORD_TOKEN=« {} »",
        "DISCORD_TOKEN=<{}>",
        "  DISCORD_TOKEN =\u00a0{}\t",
        "\u200bDISCORD_TOKEN\u2060=\u200e{}\u200b",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN="bot {}"',
        "export discord_token={}",
        'OTHER="never closed\nDISCORD_TOKEN={}\nDISCORD_TOKEN=',
    ],
)
def test_the_token_reads_the_same_however_it_was_pasted(line):
    write(line.format(TOKEN))
    assert load_token({}).secret == TOKEN


@pytest.mark.parametrize(
    "first", [b"DURAK_METRICS=9464\n", (ROOT / ".env.example").read_bytes()], ids=["short", "long"]
)
def test_a_line_that_powershell_appended_in_utf_16_is_named_as_the_cause(first):
    ENV.write_bytes(first + "DURAK_DATABASE=a.db\r\n".encode("utf-16-le"))
    with pytest.raises(SettingsError, match="mixes encodings"):
        load_settings({})


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ["Jürgen", "José", "Größe", "Åsa", "Anna’s"]),
        *((name, "cp1251") for name in ["Иван", "игры", "Юля", "Олексій", "Рабочий стол", "Пётр", "Віка", "Ліза"]),
        ("Игры", "cp866"),
    ],
)
@pytest.mark.parametrize("form", ["{}/durak.db", "{}.db"])
@pytest.mark.parametrize("comments", ["", (ROOT / ".env.example").read_text("utf-8")], ids=["bare", "template"])
def test_a_path_in_a_code_page_finds_the_games_or_names_the_cause(tmp_path, name, encoding, form, comments):
    (tmp_path / name).mkdir()
    (database := tmp_path / form.format(name)).touch()
    write(text := f"{comments}DURAK_DATABASE={form.format(name)}", encoding)
    try:
        assert load_settings({}, to_run=True).database == str(database)
    except SettingsError as error:
        assert "Save it as UTF-8" in str(error)
    write(text)
    assert load_settings({}, to_run=True).database == str(database)


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        ("games/durak.db", "there is no folder"),
        ("$HOME/durak.db", "Variables are not filled in"),
        ("%APPDATA%.db", "Variables are not filled in"),
        ("Bot #2/durak.db", "put the path in quotes"),
        ("durak.db;", "must end in .db, .sqlite"),
        ("durak.dbDURAK_METRICS=9464", "has DURAK_METRICS= in its value"),
        ("a.dbDURAK_DATABASE=b.db", "has DURAK_DATABASE= in its value"),
        ("a.dbOTHER=b.db", "cannot have ="),
        (f"{TOKEN}.db", "has the bot's token in it"),
        *([] if sys.platform == "win32" else [(r"C:\games\durak.db", "cannot have :")]),
    ],
)
def test_a_doubtful_path_starts_no_database_but_opens_one_that_is_there(tmp_path, value, cause):
    write(f"DURAK_DATABASE={value}")
    with pytest.raises(SettingsError, match=cause) as caught:
        load_settings({}, to_run=True)
    assert TOKEN not in str(caught.value)
    (database := tmp_path / value.partition(" #")[0]).parent.mkdir(exist_ok=True)
    database.touch()
    assert load_settings({}, to_run=True).database == str(database)


@pytest.mark.parametrize("name", ["durak.db", "Games.SQLITE", "игры.sqlite3", "Anna's games.db3"])
def test_a_new_database_needs_only_a_folder_and_a_suffix_and_the_default_needs_neither(tmp_path, monkeypatch, name):
    assert load_settings({"DURAK_DATABASE": name}, to_run=True).database == str(tmp_path / name)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "new"))
    assert load_settings({}, to_run=True) == load_settings({})


@pytest.mark.parametrize("name", [*NAMES, "OTHER"])
def test_a_line_that_was_joined_to_the_one_before_is_refused(name):
    write(f"{name}=1DURAK_DATABASE=games.db")
    with pytest.raises(SettingsError, match="a line of its own"):
        load_settings({})


@pytest.mark.parametrize("name", NAMES[1:])
@pytest.mark.parametrize("form", ["{}", "{}:9464", "postgresql://db/durak{}"])
def test_the_token_in_another_setting_is_refused_and_not_quoted(name, form):
    with pytest.raises(SettingsError, match="has the bot's token in it") as caught:
        load_settings({name: form.format(TOKEN)})
    assert TOKEN[-20:] not in str(caught.value)


def test_a_file_is_read_up_to_its_limit():
    write("DURAK_METRICS=9464\nNOTE=a".ljust(envfile.MAX_SIZE - 1) + "b")
    assert load_settings({}).metrics.port == 9464
    write("#" * (envfile.MAX_SIZE + 1))
    with pytest.raises(SettingsError, match="larger than 64 kB"):
        load_settings({})


def test_the_file_beside_main_py_is_second_to_the_working_directorys_and_its_paths_start_there(tmp_path):
    (upload := tmp_path / "upload").mkdir()
    (upload / ".env").write_text("DURAK_DATABASE=durak.db")
    file = find_env_file(Path("upload/main.py"))
    assert load_settings({}, file).database == str(upload / "durak.db")
    assert load_settings({"DURAK_DATABASE": "durak.db"}, file).database == str(tmp_path / "durak.db")
    write("")
    assert find_env_file(Path("upload/main.py")) == ENV


@pytest.mark.parametrize(
    ("first", "second"),
    [("utf-8", "cp1251"), ("cp1251", "utf-8"), ("utf-8-sig", "cp1251"), ("utf-8", "utf-16-le"), ("utf-16", "utf-8")],
)
def test_a_mix_of_encodings_is_read_right_or_named(first, second):
    ENV.write_bytes("# мой бот\r\n".encode(first) + "DURAK_DATABASE=игры.db\r\n".encode(second))
    try:
        assert Path(load_settings({}, to_run=True).database).name == "игры.db"
    except SettingsError as error:
        assert "as UTF-8" in str(error)


def test_a_setting_that_cmd_appended_to_utf_16_is_not_silently_lost():
    ENV.write_bytes("DURAK_LOG_LEVEL=info\r\n".encode("utf-16") + b"DURAK_METRICS=9464\r\n")
    with pytest.raises(SettingsError, match="mixes encodings"):
        load_settings({})


@pytest.mark.parametrize("encoding", ["gbk", "shift_jis", "koi8-r", "cp866"])
def test_a_comment_may_be_in_any_encoding(encoding):
    ENV.write_bytes("# мой бот\n".encode() + "# мой бот\nDURAK_METRICS=9464".encode(encoding))
    assert load_settings({}).metrics.port == 9464


@pytest.mark.parametrize("service", ["DURAK", "DURAK_BOT", "DURAK_METRICS", "DURAK_DATABASE"])
def test_what_kubernetes_adds_for_a_service_is_no_misspelling(service):
    added = {"SERVICE_HOST": "10.0.0.5", "SERVICE_PORT": "80", "SERVICE_PORT_HTTP": "80", "PORT": "tcp://10.0.0.5:80"}
    added |= {"PORT_80_TCP": "tcp://10.0.0.5:80", "PORT_80_TCP_PROTO": "tcp", "PORT_53_UDP_PORT": "53"}
    assert load_settings({f"{service}_{name}": value for name, value in added.items()}) == load_settings({})
    with pytest.raises(SettingsError, match="is not a setting"):
        load_settings({f"{service}_PORT": "9464"})


def test_a_database_url_is_mentioned_unless_it_is_the_one_in_use():
    url = "postgresql://u:hunter2@db/d"
    for database in ("", "durak.db"):
        (caution,) = cautions({"DATABASE_URL": url, "DURAK_DATABASE": database})
        assert "DATABASE_URL is set but not used" in caution and "hunter2" not in caution
    assert list(cautions({"DATABASE_URL": url, "DURAK_DATABASE": url})) == []


def test_the_token_holds_the_applications_id():
    assert load_token({"DISCORD_TOKEN": f'"Bot {TOKEN}\u200b"\r'}).application_id == APPLICATION


@pytest.mark.parametrize("value", [r"C:\new\table.db", r"\\nas\games.db", "${HOME}.db", "Anna's «games» #1.db"])
@pytest.mark.parametrize("quotes", ['""', "''", "“”"])
def test_a_quoted_value_is_taken_as_it_is_written(value, quotes):
    write(f"DURAK_DATABASE={quotes[0]}{value}{quotes[1]}")
    assert [line.value for line in envfile.read(ENV)] == [value]


@pytest.mark.parametrize(
    ("name", "secret", "cause"),
    [
        ("DISCORD_TOKEN=", "aB3-" * 8, "client secret"),
        ("DISCORD_TOKEN=", "0f" * 32, "public key"),
        ("DISCORD_TOKEN=", str(APPLICATION), "application's id"),
        ("DISCORD_TOKEN=", TOKEN[:28], "three parts"),
        ("DISCORD_TOKEN: ", TOKEN, "Line 1 of .env must be NAME=value"),
        ('DISCORD_TOKEN="', TOKEN, "quotes closed"),
        ("DISCORD_TOKN=", "abcdef", "Did you mean DISCORD_TOKEN"),
        ("BOT_TOKEN=", TOKEN, "Start it with DISCORD_TOKEN="),
        ("", TOKEN, "Start it with DISCORD_TOKEN="),
    ],
)
def test_a_wrong_token_is_named_never_quoted_and_spoils_no_other_setting(name, secret, cause):
    write(f"{name}{secret}\nDURAK_METRICS=9464")
    with pytest.raises(SettingsError, match=cause) as caught:
        load_token({})
    assert secret not in str(caught.value)
    assert load_settings({}).metrics.port == 9464


@pytest.mark.parametrize("name", [".env.txt", ".env.example", "env"])
def test_a_token_in_a_file_of_another_name_is_pointed_out(name):
    template = (ROOT / ".env.example").read_text()
    Path(name).write_text(template)
    assert list(cautions({})) == []
    Path(name).write_text(template.replace("DISCORD_TOKEN=", f"DISCORD_TOKEN={TOKEN}"))
    with pytest.raises(SettingsError, match=re.escape(f"{name} is not read. Rename it to .env")):
        load_token({})


def test_a_folder_named_env_is_not_settings():
    ENV.mkdir()
    assert load_token({"DISCORD_TOKEN": TOKEN}).secret == TOKEN


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("DURAK_DB=x", "DURAK_DB is not a setting. Did you mean DURAK_DATABASE?"),
        ("DRUAK_SHARDS=0/2", "Did you mean DURAK_SHARDS?"),
        ("DURAK_DATABASE: postgresql://u:hunter2@db/d?ssl=1", "Line 1 of .env must be NAME=value"),
        ("DURAK_DATABASE=mysql://u:hunter2@db/d", "starts with postgresql://"),
        *(
            (f"DURAK_DATABASE={start}u:hunter2@db/d", "starts with postgresql://")
            for start in ["postgresql:/", "postgresql//", "postgres:", ""]
        ),
        ("DURAK_DATABASE=host=db password=hunter2", "starts with postgresql://"),
        *((f"DURAK_SHARDS={text}", "like 0-3/8") for text in ["4", "0-8/8", "3-1/8", "0/0", "-1/8", "0,/8"]),
        *((f"DURAK_METRICS={text}", "a port such as") for text in ["on", "0", "70000", "localhost"]),
        ("DURAK_BACKUPS=weekly", "on or off"),
        ("DURAK_LOG_LEVEL=loud", "debug, info, warning, error"),
    ],
)
def test_a_bad_setting_is_named_with_its_cure(line, cause):
    write(line)
    with pytest.raises(SettingsError, match=re.escape(cause)) as caught:
        load_settings({})
    assert "hunter2" not in str(caught.value)


@pytest.mark.parametrize(
    ("text", "shards"),
    [("0-3/8", Shards((0, 1, 2, 3), 8)), ("7/8", Shards((7,), 8)), ("4–5, 0 / 8", Shards((0, 4, 5), 8))],
)
def test_shards_are_ranges_out_of_a_total(text, shards):
    assert load_settings({"DURAK_SHARDS": text}).shards == shards


@pytest.mark.parametrize(
    ("text", "host"), [("9464", "127.0.0.1"), (":9464", "127.0.0.1"), ("box:9464", "box"), ("[::1]:9464", "::1")]
)
def test_metrics_are_on_loopback_unless_a_host_is_given(text, host):
    assert load_settings({"DURAK_METRICS": text}).metrics == (host, 9464)


def test_no_repr_holds_a_secret():
    environ = {"DISCORD_TOKEN": TOKEN, "DURAK_DATABASE": "postgresql://u:hunter2@db/d"}
    assert load_settings(environ).database == environ["DURAK_DATABASE"]
    assert "hunter2" not in repr(load_settings(environ))
    assert TOKEN not in repr(load_token(environ))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1251"])
def test_saving_a_value_keeps_the_other_lines_and_is_private(tmp_path, encoding):
    write("# мой бот\r\n\r\nDURAK_METRICS=9464", encoding)
    envfile.save(ENV, "DISCORD_TOKEN", "old")
    envfile.save(ENV, "DISCORD_TOKEN", TOKEN)
    assert ENV.read_text(encoding) == f"# мой бот\n\nDURAK_METRICS=9464\nDISCORD_TOKEN={TOKEN}\n"
    assert [path.name for path in tmp_path.iterdir()] == [".env"]
    assert sys.platform == "win32" or ENV.stat().st_mode & 0o777 == 0o600
