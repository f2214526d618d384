export default function LeadersPage() {
  return null;
}
