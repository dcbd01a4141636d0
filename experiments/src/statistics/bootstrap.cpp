#include "statistics/bootstrap.hpp"

#include <algorithm>
#include <cmath>

#include "statistics/distributions.hpp"

namespace unwed {

Clusters::Clusters(std::span<const Observation> sample) : of_observation(sample.size()) {
  // By name and not by first appearance, so that the order of the records changes no interval.
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  order.reserve(sample.size());
  for (const Observation& observation : sample)
    order.emplace_back(observation.cluster, order.size());
  std::ranges::sort(order);
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i == 0 || order[i].first != order[i - 1].first) ++count;
    of_observation[order[i].second] = count - 1;
  }
}

ClusterSums::ClusterSums(std::span<const Observation> sample, double (*value_of)(const Bounds&)) {
  const Clusters clusters(sample);
  sums_.resize(clusters.count);
  for (std::size_t i = 0; i < sample.size(); ++i) {
    Sum& sum = sums_[clusters.of_observation[i]];
    sum.total += value_of(sample[i].value);
    ++sum.count;
  }
}

double ClusterSums::mean() const {
  Sum all;
  for (const Sum& sum : sums_) all = {all.total + sum.total, all.count + sum.count};
  return all.total / all.count;
}

double ClusterSums::resampled_mean(Random& random) const {
  Sum all;
  for (std::size_t draw = 0; draw < sums_.size(); ++draw) {
    const Sum& sum = sums_[random.below(static_cast<std::uint32_t>(sums_.size()))];
    all = {all.total + sum.total, all.count + sum.count};
  }
  return all.total / all.count;
}

std::size_t resample_count(std::size_t observations) {
  return std::clamp<std::size_t>(1'000'000 / std::max<std::size_t>(observations, 1), 400, 1000);
}

Bounds percentile_interval(std::vector<Bounds> replicates, std::size_t clusters) {
  const auto n = static_cast<double>(std::max<std::size_t>(clusters, 2));
  const double tail = normal_cdf(-std::sqrt(n / (n - 1)) * t_above(0.025, n - 1));
  const auto rank = static_cast<std::ptrdiff_t>(
      std::max(0.0, tail * static_cast<double>(replicates.size() + 1) - 1));
  const auto at = replicates.begin() + rank;
  std::ranges::nth_element(replicates, at, std::less(), &Bounds::low);
  const double low = at->low;
  std::ranges::nth_element(replicates, at, std::greater(), &Bounds::high);
  return {low, at->high};
}

}  // namespace unwed
