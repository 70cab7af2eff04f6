//! Tables of Grundy values, and proofs that they repeat.
