def test_show_gives_each_value_with_its_page(cli):
    answer = cli("parts", "show", "tps5430ddar", "--json")
    assert (answer.code, answer.json["mpn"], answer.json["verified"]) == (0, "TPS5430", True)
    (limit,) = (each for each in answer.json["facts"] if (each["quantity"], each["bound"]) == ("input_voltage", "max"))
    assert (limit["value"], limit["source"]["kind"], limit["source"]["standing"]) == (36, "datasheet", "verified")
    assert f"page {limit['source']['page']}" in cli("parts", "show", "TPS5430").out


def test_show_fails_on_a_near_miss_and_suggests(cli):
    answer = cli("parts", "show", "TPS543", "--json")
    assert (answer.code, answer.json["facts"]) == (1, [])
    assert "TPS5430" in answer.json["suggestions"]
    assert "not in the catalogue" in cli("parts", "show", "TPS543").out
