from playwright.sync_api import expect

from tests.browser.visit import PHONE, box, say
from tests.community import PASSWORD, Community


def test_joining_by_invitation_and_leaving_nothing_for_the_next_person(visit, home):
    with Community(home, registration="invitation") as community:
        link = community.owner().post("/api/v1/invitations", json={}).json()["link"]
        page = visit(link.removeprefix(community.url), server=community, signed_in=False, **PHONE)
        page.get_by_label("User name").fill("owner")
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.get_by_label("Under 14").check()
        expect(page.get_by_label("Your name")).to_be_visible()
        page.get_by_label("18 or over").check()
        page.get_by_label("Where you are").select_option("UK")
        page.get_by_role("button", name="Create my account").click()
        expect(page.get_by_role("alert")).to_contain_text("taken")
        page.get_by_label("User name").fill("Ann")
        page.get_by_role("button", name="Create my account").click()
        page.wait_for_url(lambda url: "/register" not in url)
        say(page, "Hello")

        page.goto(f"{community.url}/account")
        page.get_by_text("New token").click()
        page.get_by_label("What it is for").fill("my phone")
        page.get_by_role("button", name="Make the token").click()
        expect(page.locator(".secret code")).to_contain_text("zy_")
        page.get_by_role("button", name="Revoke").click()
        expect(page.locator("#record")).to_contain_text("API token revoked: my phone")

        page.goto(community.url)
        box(page).fill("half a secret")
        page.context.clear_cookies()
        community.join("Bo")
        page.reload()
        page.get_by_label("User name").fill("Bo")
        page.get_by_label("Password", exact=True).fill(PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#greeting")).to_be_visible()
        expect(box(page)).to_have_value("")

        page.goto(f"{community.url}/account")
        page.get_by_role("button", name="Sign out", exact=True).click()
        expect(page.get_by_role("heading", name="Welcome back")).to_be_visible()
