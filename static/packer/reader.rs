//! Follows a wasm file byte by byte, and says what kind of byte comes next and in which contexts.

pub const KINDS: usize = 16;
pub const CONTEXTS: usize = 7;

const CODE_SECTION: u8 = 10;
const DATA_SECTION: u8 = 11;
const HEADER_LENGTH: usize = 8;

/// What is being read. All but the first two and `Opcode` are numbers of one or more bytes.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    /// The header, or a section other than the code.
    Bytes,
    SectionId,
    SectionLength,
    FunctionCount,
    FunctionLength,
    /// The number of groups of locals, or of the targets of a `br_table`.
    Count,
    Opcode,
    Operand,
}

pub struct Reader {
    field: Field,
    section: u8,
    section_end: usize,
    function_end: usize,
    /// The number being read, and the place of its next seven bits.
    number: u32,
    shift: u32,
    operands_left: u32,
    opcode: u8,
    /// A hash of the instruction so far. Outside the code, each byte is an instruction.
    current: u32,
    /// Hashes of the last instructions, the latest first.
    recent: [u32; 4],
    opcodes: u64,
    /// The last two locals used, and the last one set.
    locals: [u32; 3],
    /// The last operand that each opcode had.
    operands: [u32; 256],
}

pub fn mix(a: u32, b: u32) -> u32 {
    let mixed = (a.rotate_left(5) ^ b).wrapping_add(1).wrapping_mul(0x9e37_79b1);
    (mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b).rotate_left(13)
}

impl Reader {
    pub const START: Self = Self {
        field: Field::Bytes,
        section: 0,
        section_end: 0,
        function_end: 0,
        number: 0,
        shift: 0,
        operands_left: 0,
        opcode: 0,
        current: 0,
        recent: [0; 4],
        opcodes: 0,
        locals: [0; 3],
        operands: [0; 256],
    };

    pub fn kind(&self) -> usize {
        match (self.field, self.opcode) {
            (Field::Bytes, _) => usize::from(self.section == DATA_SECTION),
            (Field::Opcode, _) => 2,
            (Field::Operand, 0x10) if self.shift > 0 => 3,
            _ if self.shift > 0 => 4 + usize::from(self.shift > 7),
            (Field::Operand, 0x20) => 6,
            (Field::Operand, 0x21 | 0x22) => 7,
            (Field::Operand, 0x41 | 0x42) => 8,
            (Field::Operand, 0x28..=0x3e) => 9 + usize::from(self.operands_left == 1),
            (Field::Operand, 0x10) => 11,
            (Field::Operand, 0x02..=0x04) => 12,
            (Field::Operand, 0x0c..=0x0e) => 13,
            (Field::Operand, _) => 14,
            _ => 15,
        }
    }

    // A browser optimises a function between calls, so the hot code must not be in `run`.
    #[inline(never)]
    pub fn contexts(&self) -> [u32; CONTEXTS] {
        let [first, second, third, fourth] = self.recent;
        let function = self.function_end as u32;
        let shape = |length: u32| {
            mix(self.opcodes as u32, ((self.opcodes >> 32) as u32) << (64 - 8 * length))
        };
        let short = |length: u32| (self.opcodes as u32) << (32 - 8 * length);
        let (two, four) = (mix(first, second), mix(mix(first, second), mix(third, fourth)));
        let last_operand = self.operands[usize::from(self.opcode)];
        let contexts = match (self.field, self.opcode) {
            (Field::Bytes, _) => [0, short(1), short(2), short(3), short(4), shape(6), shape(8)],
            (Field::Opcode, _) => [first, short(2), short(3), shape(5), shape(8), two, four],
            (_, 0x20..=0x22) => {
                let [last, before, set] = self.locals;
                [
                    function,
                    mix(function, short(3)),
                    mix(function, first),
                    shape(5),
                    mix(set, short(2)),
                    mix(last, before),
                    mix(two, third),
                ]
            }
            _ => [
                0,
                mix(function, first),
                first,
                short(3),
                shape(6),
                mix(last_operand, short(2)),
                mix(two, third),
            ],
        };
        let here = mix(self.current, self.kind() as u32);
        contexts.map(|context| mix(here, context))
    }

    #[inline(never)]
    pub fn read(&mut self, byte: u8, at: usize) {
        let next = at + 1;
        self.current = mix(self.current, byte.into());
        match self.field {
            Field::Bytes => {
                self.opcodes = self.opcodes << 8 | u64::from(byte);
                self.end_instruction();
            }
            Field::SectionId => (self.section, self.field) = (byte, Field::SectionLength),
            Field::Opcode => {
                self.opcode = byte;
                self.opcodes = self.opcodes << 8 | u64::from(byte);
                self.expect(operand_count(byte));
                if byte == 0x0e {
                    self.field = Field::Count;
                }
            }
            // A float has a fixed length.
            Field::Operand if matches!(self.opcode, 0x43 | 0x44) => {
                self.expect(self.operands_left - 1)
            }
            _ => {
                self.number |= u32::from(byte & 0x7f).wrapping_shl(self.shift);
                self.shift += 7;
                if byte < 0x80 {
                    self.end_number(next);
                }
            }
        }
        if next == self.section_end.max(HEADER_LENGTH) {
            self.field = Field::SectionId;
        } else if next == self.function_end {
            self.field = Field::FunctionLength;
        }
    }

    fn end_number(&mut self, next: usize) {
        let number = core::mem::take(&mut self.number);
        self.shift = 0;
        match self.field {
            Field::SectionLength => {
                self.section_end = next + number as usize;
                self.field =
                    if self.section == CODE_SECTION { Field::FunctionCount } else { Field::Bytes };
            }
            Field::FunctionCount => self.field = Field::FunctionLength,
            Field::FunctionLength => {
                self.function_end = next + number as usize;
                (self.field, self.opcode, self.current) = (Field::Count, 0, 0);
            }
            Field::Count => self.expect(if self.opcode == 0 { 2 * number } else { number + 1 }),
            // `memory.copy` and `memory.fill`, after their prefix.
            _ if self.opcode == 0xfc && matches!(number, 10 | 11) => self.expect(12 - number),
            _ => {
                if matches!(self.opcode, 0x20..=0x22) {
                    self.locals = [
                        number,
                        self.locals[0],
                        if self.opcode == 0x20 { self.locals[2] } else { number },
                    ];
                }
                if self.operands_left == 1 {
                    self.operands[usize::from(self.opcode)] = number;
                }
                self.expect(self.operands_left - 1);
            }
        }
    }

    fn expect(&mut self, operands: u32) {
        self.operands_left = operands;
        self.field = if operands > 0 { Field::Operand } else { Field::Opcode };
        if operands == 0 {
            self.end_instruction();
        }
    }

    fn end_instruction(&mut self) {
        let [first, second, third, _] = self.recent;
        self.recent = [core::mem::take(&mut self.current), first, second, third];
    }
}

fn operand_count(opcode: u8) -> u32 {
    match opcode {
        0x02..=0x04 | 0x0c..=0x0e | 0x10 | 0x20..=0x26 | 0x3f..=0x42 | 0xd0 | 0xd2 | 0xfc => 1,
        0x11 | 0x1c | 0x28..=0x3e => 2,
        0x43 => 4,
        0x44 => 8,
        _ => 0,
    }
}
