// In Olsen's parameters, p = (b/s, 1/s), the log-likelihood is concave, so Newton's method finds
// its maximum. Each row's standardised residual is then linear in them: z = p·(-1, -x, y).
#include "statistics/tobit.hpp"

#include <algorithm>
#include <cmath>

#include "statistics/distributions.hpp"

namespace unwed {
namespace {

constexpr std::size_t most_parameters = most_regressors + 2;
using Vector = std::array<double, most_parameters>;
using Matrix = std::array<Vector, most_parameters>;

// Counters can follow a law exactly. This much variance keeps the likelihood bounded then.
constexpr double least_variance = 1e-8;
constexpr int most_steps = 200;

double dot(const Vector& a, const Vector& b) {
  double sum = 0;
  for (std::size_t i = 0; i < most_parameters; ++i) sum += a[i] * b[i];
  return sum;
}

void add_scaled(Vector& sum, double factor, const Vector& term) {
  for (std::size_t i = 0; i < most_parameters; ++i) sum[i] += factor * term[i];
}

/// Solves a positive definite system of this size.
std::optional<Vector> solve(Matrix a, Vector b, std::size_t size) {
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    if (std::isnan(a[pivot][pivot]) || a[pivot][pivot] <= 0) return std::nullopt;
    for (std::size_t row = 0; row < size; ++row) {
      if (row == pivot) continue;
      const double factor = -a[row][pivot] / a[pivot][pivot];
      add_scaled(a[row], factor, a[pivot]);
      b[row] += factor * b[pivot];
    }
  }
  for (std::size_t row = 0; row < size; ++row) b[row] /= a[row][row];
  return b;
}

class Likelihood {
 public:
  Likelihood(std::span<const TobitRow> rows, const std::vector<std::size_t>& columns)
      : rows_(rows), columns_(columns), last_(columns.size() + 1) {
    const auto count = static_cast<double>(rows.size());
    for (const TobitRow& row : rows) add_scaled(centre_, 1 / count, raw(row));
    centre_[0] = 0;
    Vector variance{};
    for (const TobitRow& row : rows) {
      const Vector values = raw(row);
      for (std::size_t i = 0; i <= last_; ++i)
        variance[i] += std::pow(values[i] - centre_[i], 2) / count;
      clusters_ = std::max<std::size_t>(clusters_, row.cluster + 1);
    }
    for (std::size_t i = 0; i < most_parameters; ++i)
      scale_[i] = variance[i] > least_variance ? std::sqrt(variance[i]) : 1;
  }

  std::optional<TobitFit> fit() const {
    Vector p{};
    p[last_] = 1;
    Sums here = sums_at(p);
    for (int step = 0; step < most_steps; ++step) {
      const auto move = solve(here.information, here.score, last_ + 1);
      if (!move) return std::nullopt;
      const double gain = dot(*move, here.score);
      if (gain < 1e-9 * static_cast<double>(rows_.size())) return described(p, here.information);
      if (!climb(p, here, *move)) return std::nullopt;
    }
    return std::nullopt;
  }

 private:
  struct Sums {
    double value = 0;
    Vector score{};
    Matrix information{};
  };

  Vector raw(const TobitRow& row) const {
    Vector values{-1};
    for (std::size_t i = 0; i < columns_.size(); ++i) values[i + 1] = -row.x[columns_[i]];
    values[last_] = row.y;
    return values;
  }

  /// Adds the row's term, and returns its score.
  Vector add_row(const TobitRow& row, const Vector& p, Sums& sums) const {
    Vector v = raw(row);
    for (std::size_t i = 0; i <= last_; ++i) v[i] = (v[i] - centre_[i]) / scale_[i];
    const double z = dot(p, v);
    Vector score{};
    double curvature = 1;
    if (row.censoring == 0) {
      const double precision = p[last_];
      sums.value += std::log(precision) - (z * z + least_variance * precision * precision) / 2;
      add_scaled(score, -z, v);
      score[last_] += 1 / precision - least_variance * precision;
      sums.information[last_][last_] += 1 / (precision * precision) + least_variance;
    } else {
      const double t = -row.censoring * z;
      const double log_chance = log_normal_cdf(t);
      const double hazard = std::exp(log_normal_density(t) - log_chance);
      sums.value += log_chance;
      add_scaled(score, -row.censoring * hazard, v);
      curvature = std::clamp(hazard * (t + hazard), 0.0, 1.0);
    }
    for (std::size_t i = 0; i <= last_; ++i) add_scaled(sums.information[i], curvature * v[i], v);
    add_scaled(sums.score, 1, score);
    return score;
  }

  Sums sums_at(const Vector& p) const {
    Sums sums;
    for (const TobitRow& row : rows_) add_row(row, p, sums);
    return sums;
  }

  /// Takes as much of the move as gains.
  bool climb(Vector& p, Sums& here, const Vector& move) const {
    for (int halvings = 0; halvings < 40; ++halvings) {
      Vector next = p;
      add_scaled(next, std::ldexp(1, -halvings), move);
      if (next[last_] <= 0) continue;
      if (const Sums there = sums_at(next); there.value > here.value) {
        p = next;
        here = there;
        return true;
      }
    }
    return false;
  }

  /// The errors are the sandwich estimate, carried to b = p/p[last] by its gradient.
  std::optional<TobitFit> described(const Vector& p, const Matrix& information) const {
    const auto count = static_cast<double>(clusters_);
    TobitFit fit{.spread = scale_[last_] / p[last_],
                 .degrees_of_freedom = count - static_cast<double>(last_ + 1)};
    if (fit.degrees_of_freedom < 1) return std::nullopt;
    std::vector<Vector> scores(clusters_);
    Sums ignored;
    for (const TobitRow& row : rows_) add_scaled(scores[row.cluster], 1, add_row(row, p, ignored));

    fit.intercept = centre_[last_] + p[0] * fit.spread;
    for (std::size_t i = 1; i < last_; ++i) {
      const double slope = p[i] * fit.spread / scale_[i];
      Vector gradient{};
      gradient[i] = fit.spread / scale_[i];
      gradient[last_] = -slope / p[last_];
      const auto influence = solve(information, gradient, last_ + 1);
      if (!influence) return std::nullopt;
      double variance = 0;
      for (const Vector& score : scores) variance += std::pow(dot(*influence, score), 2);
      variance *= count / fit.degrees_of_freedom;
      // The sandwich is too small where few runs finish at the larger sizes, and 0 for an exact
      // law. The model's own variance is a floor for both.
      fit.errors.push_back(std::sqrt(std::max(variance, dot(*influence, gradient))));
      fit.slopes.push_back(slope);
      fit.intercept += slope * centre_[i];
    }
    return fit;
  }

  std::span<const TobitRow> rows_;
  const std::vector<std::size_t>& columns_;
  /// The index of 1/s.
  std::size_t last_;
  std::size_t clusters_ = 0;
  /// The columns are standardised, since a size and its logarithm are nearly collinear.
  Vector centre_{};
  Vector scale_{};
};

}  // namespace

std::optional<TobitFit> fit_tobit(std::span<const TobitRow> rows,
                                  const std::vector<std::size_t>& columns) {
  return Likelihood(rows, columns).fit();
}

}  // namespace unwed
