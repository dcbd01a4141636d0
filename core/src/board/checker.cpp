#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cstring>
#include <map>

#include <fmt/format.h>

#include <unwed/core/checker.hpp>

namespace unwed {
namespace {

// Every value is at most the side.
bool repeats_a_value(const Shape& shape, House house, std::span<const Value> grid) {
  if (shape.side() < 64) {
    std::uint64_t joined = 0;
    std::uint64_t repeated = 0;
    for (const Cell cell : shape.cells_of(house)) {
      const std::uint64_t bit = std::uint64_t{1} << grid[cell];
      repeated |= joined & bit;
      joined |= bit;
    }
    return repeated > 1;  // bit 0 is the blank's
  }
  std::bitset<max_side + 1> seen;
  for (const Cell cell : shape.cells_of(house)) {
    if (grid[cell] != blank && seen[grid[cell]]) return true;
    seen[grid[cell]] = true;
  }
  return false;
}

// The classic board is solved millions of times a second, so it gets the same rules unrolled.
constexpr unsigned classic_cells = 81;

/// The union of a house's bits is less than their sum exactly if one repeats. Every value is at
/// most 9.
bool classic_repeats_a_value(const Value* grid) {
  static constexpr std::array<unsigned, 10> bits = {0, 1, 2, 4, 8, 16, 32, 64, 128, 256};
  unsigned sum = 0;
  unsigned unions = 0;
  std::array<unsigned, 9> columns{};
  for (unsigned band = 0; band < 3; ++band) {
    std::array<unsigned, 3> boxes{};
    for (unsigned row = 0; row < 3; ++row) {
      std::array<unsigned, 3> thirds{};
#pragma GCC unroll 9
      for (unsigned column = 0; column < 9; ++column) {
        const unsigned bit = bits[*grid++];
        sum += bit;
        columns[column] |= bit;
        thirds[column / 3] |= bit;
      }
      unions += thirds[0] | thirds[1] | thirds[2];
      for (unsigned box = 0; box < 3; ++box) boxes[box] |= thirds[box];
    }
    unions += boxes[0] + boxes[1] + boxes[2];
  }
  for (const unsigned column : columns) unions += column;
  return unions != 3 * sum;
}

/// Whether every cell has a value, and that of its given if there is one.
bool fills_classic(const Value* givens, const Value* grid) {
  using Eight = std::int16_t __attribute__((vector_size(16)));
  Eight faults{};
#pragma GCC unroll 11
  for (unsigned step = 0; step <= classic_cells / 8; ++step) {
    const unsigned first = std::min(8 * step, classic_cells - 8);
    Eight given;
    Eight value;
    std::memcpy(&given, givens + first, sizeof given);
    std::memcpy(&value, grid + first, sizeof value);
    faults |= (value < 1) | (value > 9) | (given & (given != value));
  }
  return std::bit_cast<std::array<std::uint64_t, 2>>(faults) == std::array<std::uint64_t, 2>{};
}

/// Of a full grid. Nine powers of two add up to nine ones only if they all differ. A word has a sum
/// for each of the three columns of a stack, 16 bits apart.
bool classic_houses_are_whole(const Value* grid) {
  constexpr std::uint64_t whole = 0x1FF;
  constexpr std::uint64_t in_each_column = 0x1'0001'0001;
  static constexpr auto bits = [] {
    std::array<std::array<std::uint64_t, 10>, 3> table{};
    for (unsigned column = 0; column < 3; ++column) {
      for (unsigned value = 1; value <= 9; ++value)
        table[column][value] = std::uint64_t{1} << (16 * column + value - 1);
    }
    return table;
  }();
  const auto fault_in_total = [](std::uint64_t sums) {
    return (sums * in_each_column >> 32U & 0xFFFFU) ^ whole;
  };

  std::uint64_t faults = 0;
  std::array<std::uint64_t, 3> stacks{};
  for (unsigned band = 0; band < 3; ++band) {
    std::array<std::uint64_t, 3> boxes{};
    for (unsigned line = 0; line < 3; ++line) {
      std::uint64_t row = 0;
      for (std::uint64_t& box : boxes) {
        const std::uint64_t three = bits[0][grid[0]] + bits[1][grid[1]] + bits[2][grid[2]];
        grid += 3;
        row += three;
        box += three;
      }
      faults |= fault_in_total(row);
    }
    for (unsigned stack = 0; stack < 3; ++stack) {
      faults |= fault_in_total(boxes[stack]);
      stacks[stack] += boxes[stack];
    }
  }
  for (const std::uint64_t columns : stacks) faults |= columns ^ (whole * in_each_column);
  return faults == 0;
}

bool fits(const Puzzle& puzzle, Cell cell, Value value) {
  return value != blank && value <= puzzle.side() && puzzle.allows(cell, value);
}

}  // namespace

std::vector<Clash> find_clashes(const Shape& shape, std::span<const Value> grid) {
  std::vector<Clash> clashes;
  if (shape.is_classic() && !classic_repeats_a_value(grid.data())) return clashes;
  for (House house = 0; house < shape.house_count(); ++house) {
    if (!repeats_a_value(shape, house, grid)) continue;
    std::map<Value, std::vector<Cell>> holders;
    for (const Cell cell : shape.cells_of(house)) holders[grid[cell]].push_back(cell);
    for (auto& [value, cells] : holders) {
      if (value != blank && cells.size() > 1) clashes.push_back({house, value, std::move(cells)});
    }
  }
  return clashes;
}

bool is_solution(const Puzzle& puzzle, std::span<const Value> grid) {
  const Shape& shape = puzzle.shape();
  if (grid.size() != shape.cell_count()) return false;
  if (shape.is_classic() && !puzzle.has_marks())
    return fills_classic(puzzle.givens().data(), grid.data()) &&
           classic_houses_are_whole(grid.data());
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (!fits(puzzle, cell, grid[cell])) return false;
  }
  for (House house = 0; house < shape.house_count(); ++house) {
    if (repeats_a_value(shape, house, grid)) return false;
  }
  return true;
}

std::optional<std::string> find_fault(const Puzzle& puzzle, std::span<const Value> grid) {
  if (is_solution(puzzle, grid)) return std::nullopt;
  const Shape& shape = puzzle.shape();
  if (grid.size() != shape.cell_count()) {
    return fmt::format("it has {} cells, not {}", grid.size(), shape.cell_count());
  }
  for (Cell cell = 0; cell < grid.size(); ++cell) {
    if (grid[cell] == blank) return fmt::format("{} is blank", shape.cell_name(cell));
    if (!fits(puzzle, cell, grid[cell])) {
      return fmt::format("{} holds a value that the puzzle rules out", shape.cell_name(cell));
    }
  }
  return describe(shape, find_clashes(shape, grid).front());
}

std::string describe(const Shape& shape, const Clash& clash) {
  std::string text;
  for (std::size_t i = 0; i < clash.cells.size(); ++i) {
    if (i > 0) text += i + 1 < clash.cells.size() ? ", " : " and ";
    text += shape.cell_name(clash.cells[i]);
  }
  return fmt::format("{} clash in {}", text, shape.house_name(clash.house));
}

}  // namespace unwed
