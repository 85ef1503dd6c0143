"""What a returning player sees while Python loads."""

from playwright.sync_api import expect

from tests.e2e.shell import GAME, expect_flag, open_without_python
from tools.harness.driver import hooks, press, settle

TABLE, MENU = "naval-war:picture:table", "naval-war:picture:menu"


def kept(page, key):
    page.wait_for_function("key => key in localStorage", arg=key)
    return page.context.storage_state()


def altered(state, key, change):
    """The storage with `change` made to the text under each key that holds `key`."""
    (origin,) = state["origins"]
    items = [
        item | {"value": change(item["value"])} if key in item["name"] else item
        for item in origin["localStorage"]
    ]
    return {"origins": [origin | {"localStorage": items}]}


def test_the_last_table_and_then_the_player_s_own_menu(new_context, page, site_url):
    def come_back(state, query=""):
        tab = new_context(storage_state=state).new_page()
        return tab, open_without_python(tab, site_url + query)

    page.goto(site_url + GAME)
    settle(page)
    ships, at_table = hooks(page, "ship"), kept(page, TABLE)

    tab, let_python_load = come_back(at_table)
    expect(tab.locator("[data-ship]").first).to_be_visible()
    expect_flag(tab, "state", "loading")
    assert hooks(tab, "ship") == ships
    expect(tab.locator("[data-card], [data-move], [data-do]")).to_have_count(0)
    tab.mouse.click(600, 300)
    pictured = tab.locator("[data-ship]").first.element_handle()
    let_python_load()
    assert settle(tab) == "choose"
    assert (hooks(tab, "ship"), hooks(tab, "card")) == (ships, hooks(page, "card"))
    expect(tab.locator("[inert]")).to_have_count(0)
    assert pictured.get_attribute("data-do") and pictured.is_visible()

    played_on = altered(at_table, ":game:", lambda text: text + " ")
    damaged = altered(at_table, TABLE, lambda text: text[:-9])
    for state, query in ((played_on, ""), (damaged, ""), (at_table, GAME), (at_table, "#menu")):
        tab, _ = come_back(state, query)
        expect(tab.locator("#play")).to_be_visible()
        assert not hooks(tab, "ship")
        tab.close()

    press(page, "open pause", "menu")
    tab, let_python_load = come_back(kept(page, MENU))
    tab.locator("#resume").click()
    expect_flag(tab, "state", "loading")
    let_python_load()
    assert settle(tab) == "choose"
    assert hooks(tab, "ship") == ships


def test_a_slow_device_draws_no_picture_while_the_bots_play(page, site_url):
    page.add_init_script("""{
      const setItem = Storage.prototype.setItem;
      window.drawnIn = [];
      Storage.prototype.setItem = function (key, value) {
        if (key.endsWith("picture:table")) drawnIn.push(document.documentElement.dataset.state);
        setItem.call(this, key, value);
      };
    }""")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 5})
    page.goto(site_url + GAME)
    settle(page)
    kept(page, TABLE)
    assert page.evaluate("drawnIn") == ["choose"]
