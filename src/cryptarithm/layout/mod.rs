//! A cryptarithm set out as at school, as data.
