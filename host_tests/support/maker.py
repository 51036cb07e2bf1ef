"""A child at Make."""

from playwright.sync_api import expect

PASTE = """(editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", {clipboardData, cancelable: true}));
}"""
MINE = "my_games/my_game.py"

expect.set_options(timeout=15_000)


class Maker:
    def __init__(self, visitor, page=None, address=None):
        self.page = page or visitor.page
        self.page.goto(address or visitor.url + "?place=make")
        self.code = self.page.get_by_role("textbox", name="Your game's code")
        self.games = self.page.get_by_label("My games")
        self.keys = self.page.keyboard

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).first.click()

    def write(self, text):
        self.code.press("Control+a")
        self.code.evaluate(PASTE, text)

    def run(self, text):
        self.write(text)
        self.keys.press("Control+Enter")

    def is_told(self, words):
        expect(self.page.get_by_role("main")).to_contain_text(words)

    def rename(self, name):
        self.page.get_by_label("Name", exact=True).fill(name)
        self.keys.press("Enter")

    def open_file(self, name, content):
        file = {"name": name, "mimeType": "text/plain", "buffer": content}
        self.page.locator("[type=file]").set_input_files(file)

    def drop(self, *paths):
        """Drags the files onto the code."""
        box = self.code.bounding_box()
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        devtools = self.page.context.new_cdp_session(self.page)
        for step in ("dragEnter", "dragOver", "drop"):
            event = {"type": step, "x": box["x"] + 30, "y": box["y"] + 10, "data": data}
            devtools.send("Input.dispatchDragEvent", event)
