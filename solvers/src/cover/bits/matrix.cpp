#include "cover/bits/matrix.hpp"

#include <map>

#include <fmt/format.h>

#include <unwed/internal/text.hpp>

namespace unwed {
namespace {

// The search recurses once for each primary item at most, and its sets grow with the product.
constexpr std::size_t most_primaries = 4096;
constexpr std::size_t most_columns = 16'384;
constexpr std::size_t most_options = 65'536;

// How many words a look at all items may take for each removal that a list would make instead. The
// sets shrink deep in the tree, where most nodes are, so this is far above 1.
constexpr double words_per_update = 60;

std::size_t column_count(const ExactCover& problem) {
  return problem.has_colours() ? BitMatrix(problem).column_count : problem.item_count();
}

}  // namespace

BitMatrix::BitMatrix(const ExactCover& problem)
    : option_count(problem.option_count()),
      primary_count(problem.primary_count()),
      column_count(problem.item_count()),
      entry_count(problem.entry_count()) {
  std::map<std::pair<Item, std::uint32_t>, std::size_t> colours;
  plain_entries.reserve(entry_count);
  for (Option option = 0; option < option_count; ++option) {
    for (const auto [item, colour] : problem.option(option)) {
      if (colour == 0) {
        plain_entries.push_back(static_cast<Column>(item));
        continue;
      }
      const auto [column, is_new] = colours.try_emplace({item, colour}, column_count);
      column_count += is_new ? 1 : 0;
      tint_entries.push_back({static_cast<Column>(item), static_cast<Column>(column->second)});
    }
    plain_starts.push_back(static_cast<std::uint32_t>(plain_entries.size()));
    tint_starts.push_back(static_cast<std::uint32_t>(tint_entries.size()));
  }
}

bool fits_bits(const ExactCover& problem) {
  return problem.primary_count() <= most_primaries && problem.option_count() <= most_options &&
         column_count(problem) <= most_columns;
}

bool suits_bits(const ExactCover& problem) {
  if (problem.entry_count() == 0 || !fits_bits(problem)) return false;
  const auto entries = static_cast<double>(problem.entry_count());
  const double option_size = entries / problem.option_count();
  const double updates = option_size * option_size * entries / problem.item_count();
  return static_cast<double>(problem.primary_count() * words_for(problem.option_count())) <=
         words_per_update * updates;
}

std::unique_ptr<CoverEngine> make_bit_engine(const ExactCover& problem, std::uint64_t memo_bytes,
                                             [[maybe_unused]] VectorPath path, Budget& budget) {
  if (!fits_bits(problem)) {
    throw Unsupported(fmt::format(
        "bits, and so the memo, takes at most {} options, {} primary items, and {} items and "
        "colours in all",
        with_commas(most_options), with_commas(most_primaries), with_commas(most_columns)));
  }
  budget.spend(problem.entry_count());
  BitMatrix matrix(problem);
  // The columns in all their widths, and the rows.
  const std::uint64_t bytes = 5 * matrix.column_count * (matrix.option_count / 8 + 1);
  budget.require_memory(bytes + memo_bytes, memo_bytes > 0 ? "the memo" : "the matrix as bits");
#ifdef __x86_64__
  if (path != VectorPath::portable) return make_avx2_bits(std::move(matrix), memo_bytes);
#endif
  return make_portable_bits(std::move(matrix), memo_bytes);
}

}  // namespace unwed
