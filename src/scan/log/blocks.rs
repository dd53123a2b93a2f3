//! Cuts a stream into blocks at record starts. The cuts depend on the bytes alone, never on threads or read sizes.

use std::io::Read;
use std::sync::Mutex;

use crate::parse::log::Parser;
use crate::scan::queue::lock;

const BLOCK_BYTES: usize = 512 << 10;
/// A cut leaves about one part in this many for the next block, so that the last block holds the stream's last errors.
const TAIL_SHARE: usize = 16;
const LINES_TRIED: usize = 200;

/// Buffers are used again, since fresh pages cost more than the scan.
#[derive(Default)]
pub struct BufferPool(Mutex<Vec<Vec<u8>>>);

pub struct Block<'a> {
    buffer: Vec<u8>,
    length: usize,
    pool: &'a BufferPool,
    pub offset: u64,
    pub is_last: bool,
}

impl<'a> Block<'a> {
    fn new(pool: &'a BufferPool, offset: u64, start: &[u8]) -> Self {
        let mut buffer = lock(&pool.0).pop().unwrap_or_else(|| vec![0; BLOCK_BYTES]);
        buffer.resize(start.len().max(BLOCK_BYTES), 0);
        buffer[..start.len()].copy_from_slice(start);
        Self {
            buffer,
            length: start.len(),
            pool,
            offset,
            is_last: false,
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }

    fn fill(&mut self, stream: &mut dyn Read, size: usize) {
        self.buffer.resize(self.buffer.len().max(size), 0);
        while self.length < size && !self.is_last {
            let count = stream
                .read(&mut self.buffer[self.length..size])
                .unwrap_or(0);
            self.length += count;
            self.is_last = count == 0;
        }
    }
}

impl Drop for Block<'_> {
    fn drop(&mut self) {
        if self.buffer.capacity() == BLOCK_BYTES {
            lock(&self.pool.0).push(std::mem::take(&mut self.buffer));
        }
    }
}

pub struct Blocks<'a, 'r> {
    stream: &'r mut dyn Read,
    /// What has been read and not yet handed out.
    open: Option<Block<'a>>,
    line_bytes: usize,
    pub cut_lines: u64,
}

impl<'a, 'r> Blocks<'a, 'r> {
    pub fn new(stream: &'r mut dyn Read, pool: &'a BufferPool, line_bytes: usize) -> Self {
        Self {
            stream,
            open: Some(Block::new(pool, 0, &[])),
            line_bytes,
            cut_lines: 0,
        }
    }

    /// The block size. It is at most one byte over the line limit, so that a longer line always fills a block.
    fn size(&self) -> usize {
        BLOCK_BYTES.min(self.line_bytes.saturating_add(1))
    }

    pub fn head(&mut self) -> Option<&[u8]> {
        let size = self.size();
        let block = self.open.as_mut()?;
        block.fill(self.stream, size);
        Some(block.bytes())
    }

    pub fn next(&mut self, parser: Parser) -> Option<Block<'a>> {
        let mut block = self.open.take()?;
        let size = self.size();
        block.fill(self.stream, size);
        while !block.is_last && memchr::memchr(b'\n', block.bytes()).is_none() {
            if block.length > self.line_bytes {
                self.drop_rest_of_line(&mut block);
            } else {
                block.fill(
                    self.stream,
                    (block.length * 2).min(self.line_bytes.saturating_add(1)),
                );
            }
        }
        if !block.is_last {
            let cut = cut_point(block.bytes(), parser);
            self.open = Some(Block::new(
                block.pool,
                block.offset + cut as u64,
                &block.bytes()[cut..],
            ));
            block.length = cut;
        }
        Some(block)
    }

    fn drop_rest_of_line(&mut self, block: &mut Block) {
        self.cut_lines += 1;
        let (kept, size) = (block.length, self.size());
        loop {
            block.fill(self.stream, kept + size);
            if let Some(end) = memchr::memchr(b'\n', &block.bytes()[kept..]) {
                block.buffer.copy_within(kept + end..block.length, kept);
                block.length -= end;
                return;
            }
            block.length = kept;
            if block.is_last {
                return;
            }
        }
    }
}

/// Where to end a block: at a record's start near the end of `bytes`, or else after the last line break.
fn cut_point(bytes: &[u8], parser: Parser) -> usize {
    let latest = bytes.len() - bytes.len() / TAIL_SHARE;
    let breaks: Vec<usize> = memchr::memrchr_iter(b'\n', &bytes[..latest])
        .take(LINES_TRIED)
        .collect();
    let starts_record = |three: &&[usize]| {
        parser.starts_record(
            &bytes[three[2] + 1..three[1]],
            &bytes[three[1] + 1..three[0]],
        )
    };
    let chosen = breaks.windows(3).find(starts_record).map(|three| three[1]);
    chosen
        .or_else(|| memchr::memrchr(b'\n', bytes))
        .map_or(bytes.len(), |at| at + 1)
}
