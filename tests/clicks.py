"""What a user does in the web app, for Playwright."""


def submit(page, form, button="button", **fields):
    """Fills the form whose action ends so, and waits for the page that follows. A file is a path or (name, bytes)."""
    within = page.locator(f'form[action$="{form}"]').first
    for name, value in fields.items():
        field = within.locator(f"[name={name}]")
        if isinstance(value, str):
            field.fill(value)
        else:
            is_made = isinstance(value, tuple)
            field.set_input_files({"name": value[0], "mimeType": "", "buffer": value[1]} if is_made else value)
    page.evaluate("document.body.id = 'left'")
    within.locator(f"{button}:visible").last.click()
    page.wait_for_selector("body:not(#left), .refusal:not(:empty)")
    page.wait_for_load_state()
    assert page.locator("#left").count() == 0, page.locator(".refusal:not(:empty)").all_inner_texts()


def source_of(page, link):
    link.click()
    page.wait_for_selector("#drawer[aria-busy=false] #source")
    return page.locator("#drawer #source")
