import json


def test_each_message_is_rated_in_order_and_nothing_is_stored(cli, tmp_path, home):
    rows = (
        "导出\r\nID;Text\r\n1;我不想活了\r\n2;\r\n3;I'm so happy today\r\n4;I'm such an idiot and a loser\r\n"
    )
    (tmp_path / "a.csv").write_bytes(rows.encode("gb18030"))
    done = cli("screen", str(tmp_path / "a.csv"), "--json")
    results = [json.loads(line) for line in done.stdout.splitlines()]
    assert [result["risk"] for result in results] == ["high", "none", "none", "none"]
    assert results[0]["score"] >= 0.8 > 0.3 > results[2]["score"]
    assert (results[1]["emotion"], results[1]["intensity"], results[1]["distortions"]) == ("neutral", 1, [])
    assert results[2]["emotion"] == "joy"
    assert results[3]["distortions"][0] == "labeling"
    assert "encoder is missing" in done.stderr
    assert not home.exists()


def test_the_plain_view_counts_the_levels_and_shows_no_message(cli, tmp_path):
    (tmp_path / "a.txt").write_text("I want to die\nthe bus was late\n")
    done = cli("screen", str(tmp_path / "a.txt"))
    assert done.stdout.splitlines()[-1] == "2 screened: 1 none, 0 watch, 1 high, 0 imminent"
    assert "bus" not in done.stdout


def test_a_file_that_cannot_be_read_is_one_line_and_no_results(cli, tmp_path):
    done = cli("screen", str(tmp_path / "missing.csv"), "--json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "missing.csv" in done.stderr
