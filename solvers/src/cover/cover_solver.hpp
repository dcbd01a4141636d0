// Puzzles by exact cover.
#pragma once

#include "cover/strategy.hpp"

namespace unwed {

/// Builds the matrix of a puzzle, as the `encode` phase.
PuzzleCover encode_cover(const Shape& shape, const Remainder& remainder, Monitor& monitor);

/// Searches a puzzle's matrix, and reports the grids.
void search_matrix(const CoverStrategy& strategy, const PuzzleCover& cover, Search& search);

/// The same for any problem.
void search_problem(const CoverStrategy& strategy, const ExactCover& problem, CoverSearch& search);

}  // namespace unwed
