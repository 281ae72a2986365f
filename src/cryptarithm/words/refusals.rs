//! Why a text is not a cryptarithm.
