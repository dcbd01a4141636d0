// An exact-cover problem as the bit-set engine reads it, and all that the engine includes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "cover/bits/memo.hpp"
#include "cover/engine.hpp"

namespace unwed {

using Word = std::uint64_t;
constexpr std::size_t word_bits = 64;
constexpr std::size_t words_for(std::size_t bits) { return (bits + word_bits - 1) / word_bits; }

/// A column is an item, or a secondary item in one colour. The primary items come first.
struct BitMatrix {
  using Column = std::uint16_t;

  /// A coloured entry. Choosing it rules out the item's options that are not in the colour's
  /// column.
  struct Tint {
    Column item;
    Column colour;
  };

  explicit BitMatrix(const ExactCover& problem);

  /// The items that the option has without a colour.
  std::span<const Column> plain(Option option) const {
    return {plain_entries.data() + plain_starts[option],
            plain_entries.data() + plain_starts[option + 1]};
  }
  std::span<const Tint> tints(Option option) const {
    return {tint_entries.data() + tint_starts[option],
            tint_entries.data() + tint_starts[option + 1]};
  }

  Option option_count;
  std::size_t primary_count;
  std::size_t column_count;
  std::size_t entry_count;
  std::vector<Column> plain_entries;
  std::vector<std::uint32_t> plain_starts = {0};
  std::vector<Tint> tint_entries;
  std::vector<std::uint32_t> tint_starts = {0};
};

std::unique_ptr<CoverEngine> make_portable_bits(BitMatrix matrix, std::uint64_t memo_bytes);
std::unique_ptr<CoverEngine> make_avx2_bits(BitMatrix matrix, std::uint64_t memo_bytes);

}  // namespace unwed
