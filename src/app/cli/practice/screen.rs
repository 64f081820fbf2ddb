//! The whole terminal, key by key. It is left as it was found, however the round ends.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue};

use crate::app::host::run;

/// How often a wait looks for a signal.
const POLL: Duration = Duration::from_millis(100);

pub struct Screen {
    pressed: Option<KeyCode>,
}

impl Screen {
    pub fn open() -> Result<Self> {
        run::catch_interrupts()?;
        terminal::enable_raw_mode().context("cannot read single keys; pass --typed")?;
        let screen = Self { pressed: None };
        execute!(io::stdout(), EnterAlternateScreen, cursor::Hide)?;
        Ok(screen)
    }

    /// Writes over what was there, so that nothing flickers.
    pub fn draw(&self, text: &str) -> Result<()> {
        let rows = terminal::size()
            .map(|(_, rows)| rows)
            .ok()
            .filter(|&rows| rows > 0)
            .unwrap_or(u16::MAX);
        let mut out = io::stdout();
        for (row, line) in (0..rows).zip(text.lines()) {
            queue!(out, cursor::MoveTo(0, row))?;
            write!(anstream::stdout(), "{line}")?;
            queue!(out, Clear(ClearType::UntilNewLine))?;
        }
        Ok(execute!(out, Clear(ClearType::FromCursorDown))?)
    }

    /// Whether a key is pressed within that time. It is kept for [`Self::key`].
    pub fn pause(&mut self, time: Duration) -> Result<bool> {
        let end = Instant::now() + time;
        while self.pressed.is_none()
            && let Some(left) = end.checked_duration_since(Instant::now())
        {
            run::check_interrupt()?;
            if event::poll(left.min(POLL))? {
                self.pressed = meaning(&event::read()?);
            }
        }
        Ok(self.pressed.is_some())
    }

    pub fn key(&mut self) -> Result<KeyCode> {
        while !self.pause(POLL)? {}
        Ok(self.pressed.take().unwrap_or(KeyCode::Null))
    }
}

/// A new size comes as the null key, so that the screen is drawn again.
fn meaning(event: &Event) -> Option<KeyCode> {
    let Some(key) = event.as_key_press_event() else {
        return matches!(event, Event::Resize(..)).then_some(KeyCode::Null);
    };
    match (key.modifiers == KeyModifiers::CONTROL, key.code) {
        (false, KeyCode::Char('q')) | (true, KeyCode::Char('c' | 'd')) => Some(KeyCode::Esc),
        (true, KeyCode::Char('h')) => Some(KeyCode::Backspace),
        (true, KeyCode::Char('j')) => Some(KeyCode::Enter),
        (has_control, code) => (!has_control).then_some(code),
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        // If the terminal has gone, there is nothing to put back.
        let _ = execute!(io::stdout(), cursor::Show, LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
