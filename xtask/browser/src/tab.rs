//! A tab, used as a person would: by what it shows, with real clicks and keys.

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use headless_chrome::Element;
use headless_chrome::protocol::cdp::Emulation::SetDeviceMetricsOverride;
use headless_chrome::protocol::cdp::Page::CaptureScreenshotFormatOption::Png;
use serde_json::{Value, json};

/// It only keeps a broken page from hanging the tests.
const PATIENCE: Duration = Duration::from_secs(60);

/// A question cannot be answered while its animation runs, which guards against a double tap.
const IS_READY: &str = "document.readyState == 'complete' && document.getAnimations().length == 0";

pub(crate) struct Tab {
    tab: Arc<headless_chrome::Tab>,
    pages_left: Cell<u32>,
}

impl Tab {
    pub(crate) fn new(tab: Arc<headless_chrome::Tab>, (width, height): (u32, u32)) -> Self {
        let screen =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        tab.call_method(serde_json::from_value::<SetDeviceMetricsOverride>(screen).unwrap())
            .unwrap();
        Self { tab, pages_left: Cell::new(0) }
    }

    pub(crate) fn go(&self, url: &str) -> &Self {
        self.leave_by(|| _ = self.tab.navigate_to(url).unwrap())
    }

    pub(crate) fn back(&self) -> &Self {
        self.leave_by(|| _ = self.script("setTimeout(() => history.back())"))
    }

    pub(crate) fn reload(&self) -> &Self {
        self.leave_by(|| _ = self.tab.reload(false, None).unwrap())
    }

    /// Clicks the link or the button with this label, and waits for the next page.
    #[track_caller]
    pub(crate) fn tap(&self, label: &str) -> &Self {
        let control = self.control(label);
        self.leave_by(|| _ = control.click().unwrap())
    }

    /// As [`tap`](Self::tap), with a second click on the same spot.
    #[track_caller]
    pub(crate) fn double_tap(&self, label: &str) -> &Self {
        let control = self.control(label);
        let spot = control.scroll_into_view().unwrap().get_midpoint().unwrap();
        self.leave_by(|| _ = self.tab.click_point(spot).unwrap().click_point(spot))
    }

    /// Clicks what stays on the page: the summary of a folded part, a box or an option.
    #[track_caller]
    pub(crate) fn choose(&self, label: &str) -> &Self {
        self.find(&format!("//*[self::summary or self::label][normalize-space()=\"{label}\"]"))
            .click()
            .unwrap();
        self
    }

    /// Types in the field with this label, in place of what it holds.
    #[track_caller]
    pub(crate) fn fill(&self, label: &str, text: &str) -> &Self {
        let field = self.field(label);
        field.call_js_fn("function () { this.focus(); this.select(); }", vec![], false).unwrap();
        self.tab.send_character(text).unwrap();
        self
    }

    #[track_caller]
    pub(crate) fn attach(&self, label: &str, file: &Path) -> &Self {
        self.field(label).set_input_files(&[file.to_str().unwrap()]).unwrap();
        self
    }

    /// Sets a menu or a date, whose own pop-ups are not a part of the page.
    #[track_caller]
    pub(crate) fn pick(&self, label: &str, value: &str) -> &Self {
        let set = "function (value) { this.value = value; }";
        self.field(label).call_js_fn(set, vec![value.into()], false).unwrap();
        assert_eq!(self.value(label), value);
        self
    }

    /// The heights of the elements that match, in pixels.
    pub(crate) fn heights(&self, selector: &str) -> Vec<u32> {
        let elements = self.tab.find_elements(selector).unwrap();
        elements.iter().map(|element| element.get_box_model().unwrap().height as u32).collect()
    }

    /// What the field with this label holds.
    #[track_caller]
    pub(crate) fn value(&self, label: &str) -> String {
        let value =
            self.field(label).call_js_fn("function () { return this.value; }", vec![], false);
        value.unwrap().value.unwrap().as_str().unwrap().to_owned()
    }

    /// The labels of the boxes that are ticked.
    pub(crate) fn ticked(&self) -> Vec<String> {
        let labels =
            "[...document.querySelectorAll(':checked')].map(box => box.parentNode.textContent)";
        serde_json::from_str(self.script(&format!("JSON.stringify({labels})")).as_str().unwrap())
            .unwrap()
    }

    pub(crate) fn url(&self) -> String {
        self.script("location.href").as_str().unwrap().to_owned()
    }

    pub(crate) fn text(&self) -> String {
        self.script("document.body.innerText").as_str().unwrap().to_owned()
    }

    /// The line after the one with this text.
    #[track_caller]
    pub(crate) fn line_after(&self, heading: &str) -> String {
        let text = self.text();
        let mut lines = text.lines().filter(|line| !line.is_empty());
        let is_found = lines.any(|line| line.eq_ignore_ascii_case(heading));
        assert!(is_found, "{heading:?} is not in:\n{text}");
        lines.next().unwrap().to_owned()
    }

    #[track_caller]
    pub(crate) fn shows(&self, text: &str) -> &Self {
        assert!(self.text().contains(text), "{text:?} is not in:\n{}", self.text());
        self
    }

    #[track_caller]
    pub(crate) fn lacks(&self, text: &str) -> &Self {
        assert!(!self.text().contains(text), "{text:?} is in:\n{}", self.text());
        self
    }

    /// Of several with one label, the one in the form that was typed in comes first.
    #[track_caller]
    fn control(&self, label: &str) -> Element<'_> {
        let has_label = format!(
            "normalize-space()=\"{label}\" or @aria-label=\"{label}\" or text()=\"{label}\""
        );
        let anywhere = format!("//*[local-name()='a' or self::button][{has_label}]");
        let in_typed_form = format!("//form[@data-typed]{anywhere}");
        let is_there =
            self.tab.find_elements_by_xpath(&in_typed_form).is_ok_and(|found| !found.is_empty());
        self.find(if is_there { &in_typed_form } else { &anywhere })
    }

    #[track_caller]
    fn field(&self, label: &str) -> Element<'_> {
        let label = format!("//label[starts-with(normalize-space(), \"{label}\")]");
        let field = self.find(&format!(
            "{label}/*[self::input or self::textarea or self::select] | //input[@id={label}/@for]"
        ));
        let mark_its_form = "function () { this.form?.setAttribute('data-typed', ''); }";
        field.call_js_fn(mark_its_form, vec![], false).unwrap();
        field
    }

    /// The first match that can be seen.
    #[track_caller]
    fn find(&self, xpath: &str) -> Element<'_> {
        self.tab.bring_to_front().unwrap();
        let is_visible = |element: &Element<'_>| {
            let answer =
                element.call_js_fn("function () { return this.checkVisibility(); }", vec![], false);
            answer.unwrap().value == Some(Value::Bool(true))
        };
        let matches = self.tab.find_elements_by_xpath(xpath).unwrap_or_default();
        let Some(element) = matches.into_iter().find(is_visible) else {
            panic!("nothing matches {xpath} in:\n{}", self.text());
        };
        element
    }

    /// Does what leads to another page, and waits for that page. The page that is left gets a mark
    /// with a new number, since Back can bring an earlier page back with its mark.
    fn leave_by(&self, action: impl FnOnce()) -> &Self {
        let mark = self.pages_left.get() + 1;
        self.pages_left.set(mark);
        self.tab.bring_to_front().unwrap();
        self.script(&format!("window.leftAs = {mark}"));
        action();

        let began = Instant::now();
        let has_arrived = format!("window.leftAs !== {mark} && {IS_READY}");
        while !self
            .tab
            .evaluate(&has_arrived, false)
            .is_ok_and(|it| it.value == Some(Value::Bool(true)))
        {
            assert!(began.elapsed() < PATIENCE, "no next page came after:\n{}", self.text());
            std::thread::sleep(Duration::from_millis(20));
        }

        let fits = self.script("document.documentElement.scrollWidth <= innerWidth");
        assert_eq!(fits, true, "this page is wider than the screen:\n{}", self.text());
        self.keep_a_picture();
        self
    }

    /// Saves the screen in the folder that `SCREENSHOTS` names, if that is set.
    fn keep_a_picture(&self) {
        let Some(folder) = std::env::var_os("SCREENSHOTS") else { return };
        let number = std::fs::read_dir(&folder).unwrap().count();
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let picture = self.tab.capture_screenshot(Png, None, None, true).unwrap();
        std::fs::write(
            std::path::Path::new(&folder).join(format!("{test}-{number:03}.png")),
            picture,
        )
        .unwrap();
    }

    fn script(&self, source: &str) -> Value {
        self.tab.evaluate(source, false).unwrap().value.unwrap_or_default()
    }
}
