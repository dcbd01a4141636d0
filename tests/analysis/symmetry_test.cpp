#include <numeric>
#include <set>

#include <unwed/analysis/canonical.hpp>
#include <unwed/core/checker.hpp>
#include <unwed/generators/generator.hpp>

#include "support/brute_force.hpp"
#include "support/shell.hpp"
#include "support/testing.hpp"

namespace unwed {
namespace {

std::vector<Shape> every_kind_of_shape() {
  std::vector<Shape> shapes = small_shapes();
  for (const char* text :
       {"box=2x3", "box=3x2", "box=2x4", "box=4x2", "box=3x3", "box=3x3 diagonal",
        "box=2x3 diagonal", "box=3x4", "box=4x4", "latin=7", "latin=5 diagonal", "box=1x4"})
    shapes.push_back(Shape::parse(text));
  return shapes;
}

/// From empty to full, sometimes with a clash or with pencil marks.
Puzzle any_puzzle(const Shape& shape, Random& random) {
  Grid grid = Generator(Spec::parse("grid"), shape, random.next()).instance(0).givens();
  const unsigned eighths = std::min(random.below(11), 8U);
  for (Value& value : grid) value = random.below(8) < eighths ? value : blank;
  if (random.below(5) == 0) grid[random.below(shape.cell_count())] = 1;
  Puzzle puzzle(shape, grid);
  if (random.below(6) > 0) return puzzle;
  Candidates marks = puzzle.candidates();
  for (int i = 0; i < 5; ++i)
    marks.remove(random.below(shape.cell_count()),
                 static_cast<Value>(1 + random.below(shape.side())));
  return {shape, marks};
}

/// Those that keep the board and the values, by trying every order of the lines.
std::vector<Transformation> all_cell_maps(const Shape& shape) {
  Transformation::Order still(shape.side());
  std::iota(still.begin(), still.end(), 0);
  std::vector<Transformation::Order> orders;
  for (auto order = still; orders.empty() || order != still; std::ranges::next_permutation(order))
    orders.push_back(order);
  const auto houses_of = [&](const Grid& names) {
    std::multiset<std::set<Value>> houses;
    for (House house = 0; house < shape.house_count(); ++house) {
      std::set<Value> cells;
      for (const Cell cell : shape.cells_of(house)) cells.insert(names[cell]);
      houses.insert(cells);
    }
    return houses;
  };
  Grid names(shape.cell_count());
  std::iota(names.begin(), names.end(), 0);
  const auto houses = houses_of(names);
  std::vector<Transformation> maps;
  for (std::size_t i = 0; i < 2 * orders.size() * orders.size(); ++i) {
    const auto& rows = orders[i / 2 % orders.size()];
    const auto& columns = orders[i / 2 / orders.size()];
    for (Cell cell = 0; cell < names.size(); ++cell) {
      const unsigned row = rows[cell / shape.side()];
      const unsigned column = columns[cell % shape.side()];
      names[cell] = static_cast<Value>(i % 2 == 0 ? row * shape.side() + column
                                                  : column * shape.side() + row);
    }
    if (houses_of(names) == houses)
      maps.emplace_back(
          i % 2 == 0 ? Transformation::unchanged_roles : Transformation::transposed_roles,
          std::array{rows, columns, still});
  }
  return maps;
}

std::string transformed(const std::string& line, const std::string& steps) {
  const Puzzle puzzle = parse_puzzle(line);
  return to_line(Transformation::parse(steps, puzzle.shape()).apply(puzzle).givens(),
                 puzzle.side());
}

TEST(Transformation, EachStepDoesWhatItsNameSays) {
  const std::string line =
      "12.."
      "...3"
      "...."
      "4...";
  EXPECT_EQ(transformed(line, "rotate90"),
            "4..1"
            "...2"
            "...."
            "..3.");
  EXPECT_EQ(transformed(line, "mirror"),
            "..21"
            "3..."
            "...."
            "...4");
  EXPECT_EQ(transformed(line, "flip"),
            "4..."
            "...."
            "...3"
            "12..");
  EXPECT_EQ(transformed(line, "antitranspose"),
            "..3."
            "...."
            "...2"
            "4..1");
  EXPECT_EQ(transformed(line, "swap-bands=1,2; swap-columns=3,4"),
            "...."
            "4..."
            "12.."
            "..3.");
  EXPECT_EQ(transformed(line, "relabel=2,3,4,1"),
            "23.."
            "...4"
            "...."
            "1...");
  EXPECT_EQ(transformed(line, "rotate90 rotate90"), transformed(line, "rotate180"));
  EXPECT_EQ(transformed(line, "rotate270 rotate90"), line);
}

TEST(Transformation, OneThatWouldBreakTheBoardIsRefusedWithTheReason) {
  const auto refusal = [](const char* steps, const char* shape) {
    return error_of([&] { Transformation::parse(steps, Shape::parse(shape)); });
  };
  EXPECT_THAT(refusal("swap-rows=3,4", "box=3x3"),
              HasSubstr("rows 1 and 4 are in different bands"));
  EXPECT_THAT(refusal("swap-rows=1,2", "box=3x3 diagonal"), HasSubstr("break the diagonals"));
  EXPECT_THAT(refusal("swap-bands=1,2", "latin=4"), HasSubstr("no bands"));
  EXPECT_THAT(refusal("roles=vcr", "box=2x2"), HasSubstr("only in a plain Latin square"));
  EXPECT_THAT(refusal("rows=1,1,2,3", "latin=4"), HasSubstr("each number from 1 to 4 once"));
  EXPECT_THAT(refusal("rotat90", "latin=4"), HasSubstr("did you mean 'rotate90'"));
  EXPECT_EQ(Transformation::parse("rotate90", Shape::parse("box=2x3"))
                .apply(Shape::parse("box=2x3"))
                .describe(),
            "box=3x2");
}

TEST(Transformation, TheyComposeInvertAndReadBack) {
  Random random(1);
  for (const Shape& shape : every_kind_of_shape()) {
    const auto draw = symmetry_sampler(shape);
    const Puzzle grid = Generator(Spec::parse("grid"), shape, 1).instance(0);
    const bool is_plain_latin = shape.is_latin() && !shape.has_diagonals();
    for (int round = 0; round < 10; ++round) {
      const Transformation first = draw(random).then(
          Transformation::parse(is_plain_latin ? "roles=cvr" : "identity", shape));
      const Transformation second = draw(random);
      ASSERT_TRUE(is_solution(Puzzle(shape), first.apply(grid).givens())) << shape.describe();
      ASSERT_EQ(first.then(second).apply(grid), second.apply(first.apply(grid)));
      ASSERT_EQ(first.then(first.inverse()), Transformation(shape.side()));
      ASSERT_EQ(Transformation::parse(first.describe(), shape), first);
    }
  }
}

TEST(Transformation, ARandomOneIsUniformOnTheBoardsGroup) {
  Random random(2);
  for (const Shape& shape : small_shapes()) {
    if (shape.side() != 4) continue;
    const std::size_t order = all_cell_maps(shape).size();
    const auto draw = symmetry_sampler(shape);
    std::map<std::tuple<Role, Transformation::Order, Transformation::Order>, double> counts;
    for (std::size_t i = 0; i < 30 * order; ++i) {
      const Transformation map = draw(random);
      ++counts[{map.roles()[0], map.order(Role::row), map.order(Role::column)}];
    }
    double chi_squared = 0;
    for (const auto& [map, count] : counts) chi_squared += (count - 30) * (count - 30) / 30;
    EXPECT_EQ(counts.size(), order) << shape.describe();
    EXPECT_LT(chi_squared,
              static_cast<double>(order) + 5 * std::sqrt(2.0 * static_cast<double>(order)));
  }
}

TEST(Canonical, TheFormDoesNotChangeUnderARandomSymmetry) {
  Random random(3);
  for (const Shape& shape : every_kind_of_shape()) {
    const auto draw = symmetry_sampler(shape);
    for (int round = 0; round < 40; ++round) {
      const Puzzle puzzle = any_puzzle(shape, random);
      const Puzzle moved = draw(random).apply(puzzle);
      SCOPED_TRACE(shape.describe() + " " + to_line(puzzle.givens(), shape.side()));
      const CanonOptions options{.pattern_first =
                                     round % 2 == 0 && canonical_form(puzzle).form == "minlex"};
      const Canonical first = canonical_form(puzzle, options);
      const Canonical second = canonical_form(moved, options);
      ASSERT_EQ(first.puzzle, second.puzzle);
      ASSERT_EQ(first.automorphisms, second.automorphisms);
      ASSERT_EQ(first.puzzle.shape(), shape);
      ASSERT_EQ(first.transformation.apply(puzzle), first.puzzle);
      ASSERT_EQ(equivalence(puzzle, moved).value_or(Transformation(shape.side())).apply(puzzle),
                moved);
    }
  }
}

TEST(Canonical, TheLeastLineAndTheAutomorphismsAreThoseOfBruteForce) {
  Random random(4);
  for (const Shape& shape : {Shape::order(2), Shape::order(2).with_diagonals()}) {
    const std::vector<Transformation> maps = all_cell_maps(shape);
    for (int round = 0; round < 25; ++round) {
      const Puzzle puzzle = any_puzzle(shape, random);
      std::set<std::pair<std::string, Grid>> by_pattern;
      std::set<Grid> images;
      int automorphisms = 0;
      for (const Transformation& map : maps) {
        Transformation::Order values = {0, 1, 2, 3};
        for (int i = 0; i < 24; ++i, std::ranges::next_permutation(values)) {
          const Puzzle image =
              Transformation(map.roles(), {map.order(Role::row), map.order(Role::column), values})
                  .apply(puzzle);
          automorphisms += image == puzzle ? 1 : 0;
          images.insert(image.givens());
          std::string pattern;
          for (const Value value : image.givens()) pattern += value == blank ? '0' : '1';
          by_pattern.emplace(pattern, image.givens());
        }
      }
      const Canonical found = canonical_form(puzzle);
      ASSERT_EQ(found.automorphisms, std::to_string(automorphisms));
      if (found.form != "minlex") continue;
      ASSERT_EQ(found.puzzle.givens(), *images.begin());
      ASSERT_EQ(canonical_form(puzzle, {.pattern_first = true}).puzzle.givens(),
                by_pattern.begin()->second);
    }
  }
}

TEST(Canonical, TheEmptyBoardHasTheWholeGroupExactly) {
  EXPECT_EQ(canonical_form(Puzzle(Shape::order(3))).automorphisms, "1218998108160");
  // 2 * 24^10 * 16!
  EXPECT_EQ(canonical_form(Puzzle(Shape::order(4))).automorphisms, "2653151236254761301835776000");
}

TEST(Canonical, TheCommandDeduplicatesComparesAndNamesItsLabelling) {
  const Shell shell;
  // The 288 grids of order 2 are in 2 classes, and the 576 Latin squares of side 4 too.
  EXPECT_EQ(shell.out("unwed solve --all --empty --order 2 | unwed canon --dedupe | wc -l"), "2\n");
  EXPECT_EQ(shell.out("unwed solve --all --empty --latin --side 4 | unwed canon --dedupe | cut -c "
                      "1-21 | grep -c '^[1-4]\\|^# canonical by traces'"),
            "3\n");
  EXPECT_EQ(shell.out("unwed generate --seed 1 > a; unwed transform --apply random a > b\n"
                      "unwed transform --apply \"$(unwed canon --equivalent a b | cut -d ' ' -f "
                      "2)\" a | cmp - b\n"
                      "unwed generate --seed 2 | unwed canon --equivalent a -; echo $?"),
            "different\n1\n");
  EXPECT_EQ(shell.out("unwed canon --automorphisms --transformation a | unwed convert"),
            shell.out("unwed canon a"));
}

TEST(Canonical, TheCommandsOutputReadsBackWithMarksAndOnATurnedBoard) {
  const Shell shell;
  EXPECT_EQ(
      shell.out("f=$(printf ' 1234%.0s' {1..15}); printf '%s\\n' \"12$f\" \"1$f\" \"1$f\" > marks\n"
                "unwed canon marks | unwed count"),
      "144\n72\n72\n");
  EXPECT_EQ(shell.out("for box in 2x3 2x4; do unwed generate grid --box $box --seed 1 > a; "
                      "s='swap-bands=1,3; rotate90'\n"
                      "unwed transform --apply \"$s\" a | unwed transform --apply \"$s\" --inverse "
                      "| cmp - a && echo same; done"),
            "same\nsame\n");
}

TEST(Canonical, TheCorpusIsMatched) {
  REQUIRE_CORPUS();
  EXPECT_EQ(Shell().out(R"sh(set -e; cd "$UNWED_CORPUS"
    field() { cut -d ' ' -f "$2" "clues/minlex-$1.txt"; }
    field puzzles 1 | unwed canon | cmp - <(field puzzles 2)
    field puzzles 1 | unwed canon --form pattern | cmp - <(field puzzles 3)
    field grids 1 | unwed canon --automorphisms | sed 's/# //' | cmp - <(field grids 2,3)
    for form in minlex pattern; do unwed canon --dedupe --form $form nine/17-clue.txt | wc -l; done
    unwed solve nine/17-clue.txt | unwed canon --dedupe | wc -l
    unwed canon plates/A[1-7].md | uniq -c | cut -c 7)sh"),
            "49158\n49158\n46301\n7\n");
}

}  // namespace
}  // namespace unwed
