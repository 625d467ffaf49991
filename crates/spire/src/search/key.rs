//! A position packed into a few words, less all that cannot matter any more.

use super::frame::ANY_HP;
use super::lone::reads_own_hp;
use super::{Frame, carried_over};
use crate::content::enemy_def::Mind;
use crate::state::pending::Action;
use crate::{
    Card, Enemy, EnemyKind, EnemyMove, Pending, Pick, Pile, Player, Position, Potion, Power, limits,
};

/// What is about to happen in a packed position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The enemies have acted, and roll their next moves.
    Roll,
    /// They have rolled, and the next turn starts.
    Draw,
    /// The player makes the legal move with this index.
    Play(u16),
}

impl Stage {
    /// The stage of a key's words.
    #[inline]
    pub fn of(words: &[u32]) -> Self {
        match words[0] as u16 {
            0 => Stage::Roll,
            1 => Stage::Draw,
            code => Stage::Play(code - 2),
        }
    }

    #[inline]
    fn code(self) -> i16 {
        match self {
            Stage::Roll => 0,
            Stage::Draw => 1,
            Stage::Play(index) => (index + 2) as i16,
        }
    }
}

/// Positions with equal [`words`](Key::words) have the same future.
///
/// The words are a *shape*, then two words of *margins* for each enemy: numbers of which more may
/// be known to be no worse.
#[derive(Default)]
pub struct Key {
    words: Vec<u32>,
    shape: usize,
    /// A bit for each half of a margin word in which more is no worse.
    ordered: u32,
    hp: i16,
    hp_is_ordered: bool,
}

/// The first three powers of an enemy are margins.
const MARGIN_POWERS: usize = 3;
const _: () =
    assert!(Power::Strength as usize + Power::Vulnerable as usize + Power::Weak as usize == 3);
/// Margins in which less is better are counted down from here.
const TOP: i16 = 0x4000;
const GONE: u32 = u32::MAX;

impl Key {
    /// Changes the HP of the [lone enemy](Frame::lone_hp), which the position must have.
    #[inline]
    pub fn set_lone_hp(words: &mut [u32], hp: i16) {
        let margin = &mut words[words.len() - 2];
        *margin = halves(TOP - hp, (*margin >> 16) as i16);
    }

    /// The packed position.
    #[inline]
    pub fn words(&mut self) -> &mut [u32] {
        &mut self.words
    }

    /// Whether this position is sure to be no worse than `other`, at the same real HP before both.
    #[inline]
    pub fn dominates(&self, other: &Key) -> bool {
        let covers = |mine: u16, theirs: u16, half: usize| {
            mine == theirs || mine > theirs && self.ordered >> half & 1 == 1
        };
        let margins = self.words[self.shape..].iter().zip(&other.words[other.shape..]);
        (self.hp == other.hp || self.hp > other.hp && self.hp_is_ordered)
            && margins.enumerate().all(|(word, (&mine, &theirs))| {
                covers(mine as u16, theirs as u16, 2 * word)
                    && covers((mine >> 16) as u16, (theirs >> 16) as u16, 2 * word + 1)
            })
            && self.words[..self.shape] == other.words[..other.shape]
    }
}

impl Frame {
    /// Packs a position that follows from an [admitted](Frame::admit) one.
    #[inline]
    pub fn pack(&self, position: &Position, stage: Stage, key: &mut Key) {
        // Naming every field means that a new one cannot be forgotten here.
        let Position {
            player,
            relics,
            potions,
            ascension: _,
            turn,
            watched,
            result: _,
            enemies,
            piles,
            pending,
        } = position;
        let Player {
            hp,
            max_hp,
            block,
            energy,
            max_energy: _,
            combust_hp,
            panache_count,
            cards_played,
            times_hurt,
            present,
            stacks,
        } = player;
        let mid_turn = matches!(stage, Stage::Play(_));
        let (block, energy) = if mid_turn { (*block, *energy) } else { carried_over(position) };
        let counts = [panache_count, cards_played].map(|&count| count * u8::from(mid_turn));
        let [draw, hand, discard, mut exhaust, top, bottom] = Pile::ALL.map(|pile| piles.len(pile));
        let skipped = if self.reads_exhausted { 0 } else { std::mem::take(&mut exhaust) };

        let words = &mut key.words;
        words.clear();
        words.extend([
            halves(stage.code(), self.last_turn.min(*turn)),
            halves(block, energy),
            halves(*max_hp, *watched as i16),
            halves(*combust_hp, i16::from_le_bytes([counts[0] << 4 | counts[1], *times_hurt])),
            bytes([draw, hand, discard, exhaust]),
            bytes([
                top,
                bottom,
                present.count_ones() as usize,
                enemies.len() << 1 | usize::from(pending.is_some()),
            ]),
        ]);
        let (usual, rest) = piles.all().split_at(draw + hand + discard + exhaust);
        words.extend(usual.iter().map(|card| card.0));
        words.extend(rest[skipped..].iter().map(|card| card.0));
        let mut powers = *present;
        while powers != 0 {
            let power = powers.trailing_zeros() as usize;
            words.push(halves(power as i16, stacks[power]));
            powers &= powers - 1;
        }
        if self.has_counters {
            pack_bytes(&relics.counters, words);
        }
        if self.has_potions {
            pack_bytes(&potions.0.map(|potion| potion.map_or(0, |potion| potion as u8 + 1)), words);
        }
        for (place, enemy) in enemies.iter().enumerate() {
            self.pack_enemy(enemy, place, words);
        }
        if let Some(pending) = pending {
            pack_pending(pending, words);
        }
        self.pack_margins(position, key);
        (key.hp, key.hp_is_ordered) = (*hp, self.order.more_hp);
    }

    #[inline]
    fn pack_enemy(&self, enemy: &Enemy, place: usize, words: &mut Vec<u32>) {
        let Enemy {
            kind,
            next,
            history: _,
            hp: _,
            max_hp,
            block,
            memory,
            burns_upgraded,
            escaped: _,
            stacks,
        } = *enemy;
        if !enemy.is_fighting() {
            return words.push(GONE);
        }
        let [older, last] = self.telling_history(enemy, place).map(code);
        words.extend([
            bytes([kind as usize, code(next), older, last]),
            halves(block, memory),
            halves(
                if reads_own_hp(enemy) { max_hp } else { limits::NUMBER as i16 },
                burns_upgraded.into(),
            ),
        ]);
        let header = words.len() - 1;
        if stacks[MARGIN_POWERS..] != [0; Power::ENEMY_SLOTS - MARGIN_POWERS] {
            for (power, &stacks) in
                stacks.iter().enumerate().skip(MARGIN_POWERS).filter(|(_, n)| **n != 0)
            {
                words.push(halves(power as i16, stacks));
                words[header] += 1 << 24;
            }
        }
    }

    /// The history, less the moves that the next roll will not look at.
    #[inline]
    fn telling_history(&self, enemy: &Enemy, place: usize) -> [Option<EnemyMove>; 2] {
        let [older, last] = enemy.history;
        let (earlier, latest) =
            if enemy.next.is_some() { (last, enemy.next) } else { (older, last) };
        let odds = |earlier| {
            let mind =
                Mind { history: [earlier, latest], ..enemy.mind(place, self.blank.ascension) };
            let odds = (enemy.kind.def().decide)(mind);
            (odds.moves, odds.weights)
        };
        let telling = earlier.filter(|_| odds(earlier) != odds(None));
        if enemy.next.is_some() { [None, telling] } else { [telling, last] }
    }

    #[inline]
    fn pack_margins(&self, position: &Position, key: &mut Key) {
        let (softened, blows) = (self.order.softened(position), u32::from(self.order.softer_blows));
        (key.shape, key.ordered) = (key.words.len(), 0);
        for index in position.enemies.targets() {
            let enemy = &position.enemies[index];
            let stacks = |power| enemy.stacks[power as usize];
            let bit = |mask: u8| u32::from(mask >> index & 1);
            let ordered =
                bit(softened.hp) | bit(softened.vulnerable) << 1 | blows << 2 | blows << 3;
            key.ordered |= ordered << (2 * (key.words.len() - key.shape));
            key.words.extend([
                halves(TOP - enemy.hp, stacks(Power::Vulnerable)),
                halves(TOP - stacks(Power::Strength), stacks(Power::Weak)),
            ]);
        }
        if !self.ignores_hp {
            key.ordered |= u32::from(self.order.more_hp) << (2 * (key.words.len() - key.shape));
            key.words.push(halves(position.player.hp, 0));
        }
    }

    /// Sets `position` to one with the future of the position that was packed into `words`.
    pub fn unpack(&self, words: &[u32], position: &mut Position) -> Stage {
        let mut reader = Reader(words);
        position.clone_from(&self.blank);
        let player = &mut position.player;
        (_, position.turn) = reader.halves();
        (player.block, player.energy) = reader.halves();
        let (watched, counts);
        (player.max_hp, watched) = reader.halves();
        (player.combust_hp, counts) = reader.halves();
        let [counts, times_hurt] = counts.to_le_bytes();
        (player.panache_count, player.cards_played) = (counts >> 4, counts & 0xF);
        (player.times_hurt, position.watched) = (times_hurt, watched as u16);

        let ([draw, hand, discard, exhaust], [top, bottom, powers, others]) =
            (reader.bytes(), reader.bytes());
        let sizes = [draw, hand, discard, exhaust, top, bottom];
        position
            .piles
            .refill(sizes, reader.take(sizes.iter().sum()).iter().map(|&word| Card(word)));
        for _ in 0..powers {
            let (power, stacks) = reader.halves();
            player.set(Power::ALL[power as usize], stacks);
        }
        if self.has_counters {
            reader.fill(&mut position.relics.counters);
        }
        if self.has_potions {
            let mut codes = [0; limits::POTIONS];
            reader.fill(&mut codes);
            position.potions.0 = codes.map(|code| decode(Potion::ALL, code.into()));
        }
        for place in 0..others >> 1 {
            position.enemies.insert(place, reader.enemy());
        }
        if others & 1 == 1 {
            position.pending = Some(reader.pending());
        }
        for index in position.enemies.targets() {
            let ((hp, vulnerable), (strength, weak)) = (reader.halves(), reader.halves());
            let enemy = &mut position.enemies[index];
            enemy.hp = TOP - hp;
            enemy.stacks[Power::Vulnerable as usize] = vulnerable;
            enemy.stacks[Power::Strength as usize] = TOP - strength;
            enemy.stacks[Power::Weak as usize] = weak;
        }
        player.hp = if self.ignores_hp { ANY_HP } else { reader.halves().0 };
        Stage::of(words)
    }
}

#[inline]
fn halves(low: i16, high: i16) -> u32 {
    u32::from(low as u16) | u32::from(high as u16) << 16
}

#[inline]
fn bytes(values: [usize; 4]) -> u32 {
    u32::from_le_bytes(values.map(|value| value as u8))
}

#[inline]
fn code(made: Option<EnemyMove>) -> usize {
    made.map_or(0, |made| made as usize + 1)
}

#[inline]
fn decode<T: Copy>(table: &[T], code: usize) -> Option<T> {
    code.checked_sub(1).map(|index| table[index])
}

fn pack_bytes(bytes: &[u8], words: &mut Vec<u32>) {
    words.extend(
        bytes.chunks(4).map(|four| four.iter().rfold(0, |word, &byte| word << 8 | u32::from(byte))),
    );
}

/// Chance seldom acts in the middle of a choice, so this need not be quick.
#[cold]
fn pack_pending(Pending { pick, count, offered, then }: &Pending, words: &mut Vec<u32>) {
    let json = serde_json::to_vec(&(pick, count, &offered[..], &then[..]))
        .expect("a choice can be written");
    words.push(json.len() as u32);
    pack_bytes(&json, words);
}

struct Reader<'a>(&'a [u32]);

impl<'a> Reader<'a> {
    #[inline]
    fn take(&mut self, count: usize) -> &'a [u32] {
        let taken;
        (taken, self.0) = self.0.split_at(count);
        taken
    }

    #[inline]
    fn halves(&mut self) -> (i16, i16) {
        let word = self.take(1)[0];
        (word as i16, (word >> 16) as i16)
    }

    #[inline]
    fn bytes(&mut self) -> [usize; 4] {
        self.take(1)[0].to_le_bytes().map(usize::from)
    }

    fn fill(&mut self, bytes: &mut [u8]) {
        let packed = self.take(bytes.len().div_ceil(4)).iter().flat_map(|word| word.to_le_bytes());
        bytes.iter_mut().zip(packed).for_each(|(byte, value)| *byte = value);
    }

    /// All of an enemy but its margins.
    fn enemy(&mut self) -> Enemy {
        if self.0[0] == GONE {
            self.take(1);
            return Enemy::new(EnemyKind::Cultist, 0, 1);
        }
        let ([kind, next, older, last], (block, memory)) = (self.bytes(), self.halves());
        let (max_hp, flags) = self.halves();
        let [next, older, last] = [next, older, last].map(|code| decode(EnemyMove::ALL, code));
        let fresh = Enemy::new(EnemyKind::ALL[kind], 1, max_hp);
        let mut enemy = Enemy {
            next,
            history: [older, last],
            block,
            memory,
            burns_upgraded: flags & 1 == 1,
            ..fresh
        };
        for _ in 0..flags >> 8 {
            let (power, stacks) = self.halves();
            enemy.stacks[power as usize] = stacks;
        }
        enemy
    }

    #[cold]
    fn pending(&mut self) -> Pending {
        let mut json = vec![0; self.take(1)[0] as usize];
        self.fill(&mut json);
        let (pick, count, offered, then): (Pick, u8, Vec<Card>, Vec<Action>) =
            serde_json::from_slice(&json).expect("a packed choice can be read");
        Pending {
            pick,
            count,
            offered: offered.into_iter().collect(),
            then: then.into_iter().collect(),
        }
    }
}
