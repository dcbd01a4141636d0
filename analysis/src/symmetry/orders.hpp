#pragma once

#include <numeric>

#include <unwed/analysis/transformation.hpp>

namespace unwed {

using Order = Transformation::Order;

inline Order identity_order(unsigned size) {
  Order order(size);
  std::iota(order.begin(), order.end(), 0);
  return order;
}

inline Order inverse_of(const Order& order) {
  Order inverse(order.size());
  for (unsigned i = 0; i < order.size(); ++i) inverse[order[i]] = i;
  return inverse;
}

/// What the map makes of each entry.
inline Order composed(const Order& map, Order entries) {
  for (unsigned& index : entries) index = map[index];
  return entries;
}

/// Not plain boxes and not a plain Latin square.
inline bool is_irregular(const Shape& shape) { return shape.is_jigsaw() || shape.has_diagonals(); }

}  // namespace unwed
