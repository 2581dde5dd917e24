"""The packaged course. It is data only; this file lets Python find it."""
