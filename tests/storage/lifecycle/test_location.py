import pytest

from bot.storage import describe


@pytest.mark.parametrize(
    ("url", "described"),
    [
        ("postgresql://durak:hunter2@db:5432/durak", "postgresql://durak@db:5432/durak"),
        ("postgres://durak:hun@ter/2?#@db/durak", "postgres://durak@db/durak"),
        ("postgresql://db:5432/durak?password=hun@ter&sslmode=require", "postgresql://db:5432/durak?sslmode=require"),
        ("postgresql://db/durak?user=durak&sslpassword=a&PASSWORD=b", "postgresql://db/durak?user=durak"),
        ("postgresql://durak@db:5432/durak", "postgresql://durak@db:5432/durak"),
        ("mysql://durak:hunter2@db/durak", "mysql://durak@db/durak"),
    ],
)
def test_a_url_is_described_without_its_password(url, described):
    assert describe(url) == described


def test_a_file_is_described_by_its_full_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert describe("data/../durak.db") == str(tmp_path.resolve() / "durak.db")
