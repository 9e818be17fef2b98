"""Files to text with places; tables; search. No model."""
