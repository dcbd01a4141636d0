// Exact cover on bit sets. A node of the search is two small sets, so nothing is ever undone:
//
//   live   a bit for each option that is compatible with those chosen
//   open   a bit for each column that no chosen option has
//
// A frame holds for each column the set of its options. An item's size is the popcount of that and
// `live`, and choosing an option clears the sets of its items from `live`:
//
//   frame.sets:  | column 0: word 0 .. word W-1 | column 1: word 0 .. word W-1 | ...
//
// Most nodes lie deep in the tree, where few options live. So on the way down the live ones are
// numbered afresh into a narrower frame, wherever the subtrees at that depth have been large enough
// to repay it. That keeps their order, and so does not change the search.
#pragma once

#include "cover/bits/matrix.hpp"

namespace unwed {

/// The path only makes each compilation a type of its own.
template <VectorPath path>
class BitKernel final : public CoverEngine {
 public:
  BitKernel(BitMatrix matrix, std::uint64_t memo_bytes)
      : matrix_(std::move(matrix)),
        primary_words_(words_for(matrix_.primary_count)),
        open_words_(std::max<std::size_t>(
            1, primary_words_ +
                   (memo_bytes > 0 ? words_for(matrix_.column_count - matrix_.primary_count) : 0))),
        root_width_(frame_width(matrix_.option_count)),
        rows_(matrix_.option_count * open_words_),
        opens_((matrix_.primary_count + 2) * open_words_),
        wide_lives_((matrix_.primary_count + 2) * root_width_),
        frames_(root_width_ + 1),
        subtrees_(matrix_.primary_count + 1),
        chosen_(matrix_.primary_count + 1),
        forced_(matrix_.primary_count + 1) {
    if (memo_bytes > 0) memo_ = std::make_unique<CountMemo>(memo_bytes, open_words_);
    Frame& root = new_frame(root_width_);
    for (Option option = 0; option < matrix_.option_count; ++option) {
      enter(root, option, option);
      for (const Column item : matrix_.plain(option)) add_to_row(option, item);
      for (const auto tint : matrix_.tints(option)) add_to_row(option, tint.colour);
    }
  }

  void search(std::span<const Option> prefix, CoverRun& run) override {
    run_ = &run;
    uses_memo_ = memo_ && !run.visit;
    std::fill_n(opens_.begin(), open_words_, 0);
    for (std::size_t item = 0; item < matrix_.primary_count; ++item) set(opens_.data(), item);
    // The primary items end on a word of their own, so that a scan need not mask the others.
    std::fill(opens_.begin() + static_cast<std::ptrdiff_t>(primary_words_),
              opens_.begin() + static_cast<std::ptrdiff_t>(open_words_), ~Word{0});
    std::vector<Word> live(root_width_);
    fill_first(live.data(), matrix_.option_count, root_width_);
    const Frame& root = frames_[root_width_];
    for (std::size_t i = 0; i < prefix.size(); ++i) {
      rule_out<0>(root, prefix[i], live.data());
      close(prefix[i], opens_.data(), opens_.data(), i);
    }
    visit<0>(root, live.data(), 0, prefix.size());
  }

 private:
  using Column = BitMatrix::Column;

  struct Frame {
    std::size_t width = 0;
    std::vector<Word> sets;
    /// The option of each bit.
    std::vector<Option> options;
  };

  /// The nodes in the recent subtrees at one depth.
  struct Subtrees {
    static constexpr std::uint64_t scale = 16;
    std::uint64_t scaled_mean = 0;

    void add(std::uint64_t nodes) { scaled_mean += nodes - scaled_mean / scale; }
    std::uint64_t mean() const { return scaled_mean / scale; }
  };

  /// What a look at all open items shows.
  struct Scan {
    /// The least of size and item, packed in this order.
    std::uint64_t least = no_item;
    std::size_t forced = 0;
    std::size_t items = 0;
  };
  static constexpr std::uint64_t no_item = ~std::uint64_t{0};
  static constexpr unsigned item_bits = 16;

  /// Frames up to this width have code of their own, with their sets in registers.
  static constexpr std::size_t widest_fixed = 8;
  /// A subtree of fewer nodes is quicker to search again than to look up.
  static constexpr std::uint64_t least_nodes_for_memo = 6;
  /// Numbering an entry afresh takes about as long as scanning this many words.
  static constexpr std::uint64_t words_per_renumbered_entry = 4;

  /// 1, 2, 3, 4, 6, 8, 12, 16, ...
  static std::size_t frame_width(std::size_t options) {
    const std::size_t words = std::max<std::size_t>(words_for(options), 1);
    const std::size_t power = std::bit_ceil(words);
    return power >= 4 && words <= power / 4 * 3 ? power / 4 * 3 : power;
  }

  static void set(Word* words, std::size_t bit) {
    words[bit / word_bits] |= Word{1} << bit % word_bits;
  }

  static void fill_first(Word* words, std::size_t bits, std::size_t width) {
    std::fill_n(words, width, 0);
    std::fill_n(words, bits / word_bits, ~Word{0});
    if (bits % word_bits != 0) words[bits / word_bits] = (Word{1} << bits % word_bits) - 1;
  }

  /// Only a memo needs to know of the other columns.
  void add_to_row(Option option, std::size_t column) {
    if (column >= matrix_.primary_count) {
      if (!memo_) return;
      column += primary_words_ * word_bits - matrix_.primary_count;
    }
    set(&rows_[option * open_words_], column);
  }

  /// Frames only narrow on the way down, so one of each width is enough.
  Frame& new_frame(std::size_t width) {
    Frame& frame = frames_[width];
    frame.width = width;
    frame.sets.assign(matrix_.column_count * width, 0);
    frame.options.resize(width * word_bits);
    return frame;
  }

  void enter(Frame& frame, std::size_t bit, Option option) const {
    frame.options[bit] = option;
    Word* const sets = frame.sets.data() + bit / word_bits;
    const Word mask = Word{1} << bit % word_bits;
    const std::size_t width = frame.width;
    for (const Column item : matrix_.plain(option)) sets[item * width] |= mask;
    if (matrix_.tint_entries.empty()) return;
    for (const auto [item, colour] : matrix_.tints(option)) {
      sets[item * width] |= mask;
      sets[colour * width] |= mask;
    }
  }

  /// In these templates a `fixed` width of 0 stands for the frame's own.
  template <std::size_t fixed>
  static std::size_t width_of(const Frame& frame) {
    return fixed == 0 ? frame.width : fixed;
  }

  template <std::size_t fixed>
  [[gnu::always_inline]] void rule_out(const Frame& frame, Option option,
                                       Word* __restrict live) const {
    const std::size_t width = width_of<fixed>(frame);
    const Word* const sets = frame.sets.data();
    for (const Column item : matrix_.plain(option)) {
      for (std::size_t w = 0; w < width; ++w) live[w] &= ~sets[item * width + w];
    }
    if (!matrix_.tint_entries.empty()) {
      for (const auto [item, colour] : matrix_.tints(option)) {
        for (std::size_t w = 0; w < width; ++w)
          live[w] &= ~sets[item * width + w] | sets[colour * width + w];
      }
    }
  }

  [[gnu::always_inline]] void close(Option option, const Word* open, Word* next_open,
                                    std::size_t chosen) {
    const std::size_t words = open_words_;
    const Word* const row = &rows_[option * words];
    // A word or two is the rule, and too little for a vector loop.
    next_open[0] = open[0] & ~row[0];
    for (std::size_t w = 1; w < words; ++w) {
      next_open[w] = open[w] & ~row[w];
      asm volatile("");
    }
    chosen_[chosen] = option;
  }

  /// Lists the items that have one option. It stops at an item that has none.
  template <std::size_t fixed>
  [[gnu::always_inline]] Scan scan(const Frame& frame, const Word* __restrict live,
                                   const Word* open) {
    const std::size_t width = width_of<fixed>(frame);
    const Word* const sets = frame.sets.data();
    Column* const forced = forced_.data();
    Scan seen;
    for (std::size_t word = 0; word < primary_words_; ++word) {
      seen.items += std::popcount(open[word]);
      for (Word items = open[word]; items != 0; items &= items - 1) {
        const std::size_t item = word * word_bits + std::countr_zero(items);
        std::uint64_t size = 0;
        for (std::size_t w = 0; w < width; ++w)
          size += std::popcount(sets[item * width + w] & live[w]);
        if (size == 0) return {0, 0, seen.items};
        seen.least = std::min(seen.least, size << item_bits | item);
        forced[seen.forced] = static_cast<Column>(item);
        seen.forced += size == 1 ? 1 : 0;
      }
    }
    return seen;
  }

  /// Takes the options of all forced items, with no scan between them. False if two conflict.
  template <std::size_t fixed>
  [[gnu::always_inline]] bool take_forced(const Frame& frame, std::size_t count, Word* live,
                                          Word* open, std::size_t& chosen) {
    const std::size_t width = width_of<fixed>(frame);
    for (const Column item : std::span(forced_.data(), count)) {
      if ((open[item / word_bits] >> item % word_bits & 1U) == 0) continue;
      // Just one bit is set, if any, so this needs no branch on where it is.
      std::size_t place = 0;
      for (std::size_t w = 0; w < width; ++w) {
        const Word options = frame.sets[item * width + w] & live[w];
        place += options == 0 ? 0 : w * word_bits + std::countr_zero(options) + 1;
      }
      if (place == 0) return false;
      run_->count_node();
      rule_out<fixed>(frame, frame.options[place - 1], live);
      close(frame.options[place - 1], open, open, chosen++);
    }
    return true;
  }

  /// These return whether to go on. `depth` counts branchings, and `chosen` options. The node's
  /// sets are `live` and the depth's part of `opens_`, and it may change them.
  template <std::size_t fixed>
  [[gnu::always_inline]] bool visit(const Frame& frame, Word* live, std::size_t depth,
                                    std::size_t chosen) {
    Word* const open = &opens_[depth * open_words_];
    for (;;) {
      const Scan seen = scan<fixed>(frame, live, open);
      if (seen.least == no_item) return run_->found({chosen_.data(), chosen});
      run_->budget.spend(4 + seen.items * width_of<fixed>(frame) / 8);
      if (seen.least == 0) return true;
      if (seen.forced == 0) return branch<fixed>(frame, live, depth, chosen, seen);
      if (!take_forced<fixed>(frame, seen.forced, live, open, chosen)) return true;
    }
  }

  template <std::size_t fixed>
  bool branch(const Frame& frame, const Word* live, std::size_t depth, std::size_t chosen,
              const Scan& seen) {
    const Word* const open = &opens_[depth * open_words_];
    const std::uint64_t expected = subtrees_[depth].mean();
    const bool remembers = uses_memo_ && expected >= least_nodes_for_memo;
    if (remembers) {
      if (const auto known = memo_->find(open)) return add_known(*known);
    }
    const std::uint64_t nodes_before = run_->nodes;
    const std::uint64_t count_before = run_->count;
    const auto item = static_cast<Column>(seen.least);
    const Frame* narrower =
        fixed == 1 ? nullptr : narrowed<fixed>(frame, live, expected * seen.items, depth);
    if (narrower) live = &wide_lives_[depth * root_width_];
    const bool go_on =
        narrower || fixed == 0
            ? try_options_any(narrower ? *narrower : frame, live, depth, chosen, item)
            : try_options<fixed>(frame, live, depth, chosen, item);
    if (!go_on) return false;
    subtrees_[depth].add(run_->nodes - nodes_before);
    if (remembers) memo_->store(open, run_->count - count_before, run_->nodes - nodes_before);
    return true;
  }

  bool add_known(std::uint64_t count) {
    ++run_->memo_hits;
    run_->count += std::min(count, run_->max_solutions - run_->count);
    return run_->count < run_->max_solutions;
  }

  /// A frame of the live options alone, if that saves more than it costs over so many looks at an
  /// item. Its set of all options is then the depth's part of `wide_lives_`.
  template <std::size_t fixed>
  const Frame* narrowed(const Frame& frame, const Word* live, std::uint64_t looks,
                        std::size_t depth) {
    const std::size_t width = width_of<fixed>(frame);
    std::size_t options = 0;
    for (std::size_t w = 0; w < width; ++w) options += std::popcount(live[w]);
    const std::size_t new_width = frame_width(options);
    const std::uint64_t cost =
        words_per_renumbered_entry * options * option_size_ + matrix_.column_count * new_width / 4;
    // About half of a scan is spared by an item without options.
    if (looks * (width - new_width) / 2 <= cost) return nullptr;

    Frame& narrower = new_frame(new_width);
    std::size_t bit = 0;
    for (std::size_t w = 0; w < width; ++w) {
      for (Word left = live[w]; left != 0; left &= left - 1)
        enter(narrower, bit++, frame.options[w * word_bits + std::countr_zero(left)]);
    }
    fill_first(&wide_lives_[depth * root_width_], options, new_width);
    return &narrower;
  }

  template <std::size_t fixed>
  bool try_options(const Frame& frame, const Word* live, std::size_t depth, std::size_t chosen,
                   Column item) {
    const std::size_t width = width_of<fixed>(frame);
    const Word* const open = &opens_[depth * open_words_];
    Word* const next_open = &opens_[(depth + 1) * open_words_];
    std::array<Word, std::max<std::size_t>(fixed, 1)> own;
    Word* const next_live = fixed == 0 ? &wide_lives_[(depth + 1) * root_width_] : own.data();
    for (std::size_t word = 0; word < width; ++word) {
      for (Word left = frame.sets[item * width + word] & live[word]; left != 0; left &= left - 1) {
        run_->count_node();
        for (std::size_t w = 0; w < width; ++w) next_live[w] = live[w];
        const Option option = frame.options[word * word_bits + std::countr_zero(left)];
        rule_out<fixed>(frame, option, next_live);
        close(option, open, next_open, chosen);
        if (!visit<fixed>(frame, next_live, depth + 1, chosen + 1)) return false;
      }
    }
    return true;
  }

  bool try_options_any(const Frame& frame, const Word* live, std::size_t depth, std::size_t chosen,
                       Column item) {
    static constexpr std::array<decltype(&BitKernel::try_options<0>), widest_fixed + 1> by_width = {
        &BitKernel::try_options<0>, &BitKernel::try_options<1>, &BitKernel::try_options<2>,
        &BitKernel::try_options<3>, &BitKernel::try_options<4>, &BitKernel::try_options<0>,
        &BitKernel::try_options<6>, &BitKernel::try_options<0>, &BitKernel::try_options<8>};
    return (this->*by_width[frame.width <= widest_fixed ? frame.width : 0])(frame, live, depth,
                                                                            chosen, item);
  }

  BitMatrix matrix_;
  std::size_t option_size_ =
      matrix_.entry_count / std::max<std::size_t>(matrix_.option_count, 1) + 1;
  std::size_t primary_words_;
  std::size_t open_words_;
  std::size_t root_width_;
  /// For each option, its bits of `open`.
  std::vector<Word> rows_;

  /// For each depth.
  std::vector<Word> opens_;
  std::vector<Word> wide_lives_;
  /// By width.
  std::vector<Frame> frames_;
  std::vector<Subtrees> subtrees_;
  Cover chosen_;
  std::vector<Column> forced_;
  std::unique_ptr<CountMemo> memo_;

  CoverRun* run_ = nullptr;
  bool uses_memo_ = false;
};

}  // namespace unwed
