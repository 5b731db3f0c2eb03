//! What makes the organiser's forms safe: each is carried out once, and only if this server made it.
//!
//! Every form carries a key: a random secret of this process, which no other site can know, and a
//! serial number. A form that comes twice is the same to the byte, and gets its first receipt again.

use std::collections::VecDeque;
use std::io;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering};

use super::fields::Fields;
use super::tokens::is_same;
use crate::lock::lock;

const MAX_KEPT: usize = 500;

pub(super) struct Receipts {
    secret: String,
    serial: AtomicU64,
    /// Held from looking for a receipt until it is written. Pages wait only for `kept`.
    one_at_a_time: Mutex<()>,
    kept: Mutex<VecDeque<Receipt>>,
}

struct Receipt {
    number: u64,
    form: Fields,
    text: String,
}

impl Receipts {
    pub(super) fn new() -> io::Result<Self> {
        let mut secret = [0; 16];
        getrandom::fill(&mut secret).map_err(|error| io::Error::other(error.to_string()))?;
        Ok(Self {
            secret: format!("{:032x}", u128::from_le_bytes(secret)),
            serial: AtomicU64::new(1),
            one_at_a_time: Mutex::default(),
            kept: Mutex::default(),
        })
    }

    pub(super) fn new_key(&self) -> String {
        format!("{}-{}", self.secret, self.next_serial())
    }

    pub(super) fn is_ours(&self, key: &str) -> bool {
        key.split_once('-').is_some_and(|(secret, _)| is_same(secret, &self.secret))
    }

    /// Carries a form out, unless that was done before. Gives the number of its receipt.
    pub(super) fn once<E>(
        &self,
        form: Fields,
        carry_out: impl FnOnce() -> Result<String, E>,
    ) -> Result<u64, E> {
        let _turn = lock(&self.one_at_a_time);
        if let Some(receipt) = lock(&self.kept).iter().find(|receipt| receipt.form == form) {
            return Ok(receipt.number);
        }

        let text = carry_out()?;
        let number = self.next_serial();
        let mut kept = lock(&self.kept);
        kept.truncate(MAX_KEPT - 1);
        kept.push_front(Receipt { number, form, text });
        Ok(number)
    }

    /// What the form with this receipt did.
    pub(super) fn text(&self, number: u64) -> Option<String> {
        let kept = lock(&self.kept);
        kept.iter().find(|receipt| receipt.number == number).map(|receipt| receipt.text.clone())
    }

    fn next_serial(&self) -> u64 {
        self.serial.fetch_add(1, Ordering::Relaxed)
    }
}
