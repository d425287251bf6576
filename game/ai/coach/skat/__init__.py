"""What the coach has for Skat alone: drills, and the study of played deals for the rating."""
