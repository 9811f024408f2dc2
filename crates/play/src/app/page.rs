//! Keeps a browser's address bar, tab and language in step with the screen.

use crate::common::{Context, Route};
use crate::platform::Services;

/// What the browser has last been told.
#[derive(Default)]
pub struct Page {
    /// `None` if the address is not yet ours, and so is replaced and not kept for Back.
    route: Option<Route>,
    title: String,
}

impl Page {
    /// Notes that the browser has changed the address itself.
    pub fn forget_route(&mut self) {
        self.route = None;
    }

    pub fn show(&mut self, route: Route, screen_title: &str, cx: &mut Context) {
        let say = cx.say();
        let Services::Browser(browser) = cx.host.services() else { return };
        let earlier = self.route.replace(route);
        if earlier != Some(route) {
            browser.show_query(&route.to_string(), earlier.is_none());
        }
        let title = match screen_title {
            "" => say.app_name().to_owned(),
            screen => format!("{screen} · {}", say.app_name()),
        };
        if title != self.title {
            browser.describe_page(&title, say.tag());
            self.title = title;
        }
    }
}
